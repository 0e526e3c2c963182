import { superscript } from '../format';

/** The label of a log axis's tick: 10⁵. */
export function powerOfTen(tick: number): string {
  const power = Math.round(Math.log10(tick));
  return power === 0 ? '1' : `10${superscript(power)}`;
}
