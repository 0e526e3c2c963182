/** How large a change is, in words. */
import type { Finding } from '../../domain/trials/model';
import type { TranslatorOf } from '../catalogue';
import type { Format } from '../format';
import type { trialWords } from '.';

export type Sized = Pick<Finding, 'scale' | 'unit'>;

export interface Size {
  isDown: boolean;
  /** Said as a multiple, or as an amount that it changed by. */
  form: 'fold' | 'by';
  value: string;
}

export function toDigits(format: Format, value: number, digits: number): string {
  return format.number(Number(value.toPrecision(digits)));
}

/** Null for no change. A ratio under two reads better as a percentage. */
export function sizeOf(
  { t, format }: { t: TranslatorOf<typeof trialWords>; format: Format },
  { scale, unit }: Sized,
  change: number,
): Size | null {
  if (scale === 'difference') {
    const amount = toDigits(format, Math.abs(change), 2);
    // From 2 % to 3 % is no rise of 1 %.
    const shownUnit =
      unit === '%' ? t('points', { count: amount === '1' ? 1 : 2 }) : format.unit(unit);
    const value = [amount, shownUnit].filter(Boolean).join('\u00a0');
    return change === 0 ? null : { isDown: change < 0, form: 'by', value };
  }
  const isDown = change < 1;
  const fold = isDown ? 1 / change : change;
  if (fold >= 1.995) return { isDown, form: 'fold', value: toDigits(format, fold, 2) };
  const percent = Math.abs(change - 1) * 100;
  return percent < 1e-6
    ? null
    : { isDown, form: 'by', value: `${toDigits(format, percent, 2)}\u00a0%` };
}
