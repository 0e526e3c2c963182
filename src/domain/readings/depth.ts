import { fold } from '../text';
import { CM_PER_INCH } from '../units';

/** Centimetres below the surface. */
export interface Depth {
  top: number;
  bottom: number;
}

export const MAX_DEPTH_CM = 1000;

const NUMBER = String.raw`(\d+(?:[.,]\d+)?)`;
const UNIT = String.raw`(cm|mm|m|in|inch|inches|ft|")?`;
const INTERVAL = new RegExp(
  String.raw`^[[(]?(?:${NUMBER} ?${UNIT} ?(?:[-–—]|to|a|, |;) ?)?${NUMBER} ?[\])]? ?${UNIT}$`,
);

const CENTIMETRES: Partial<Record<string, number>> = { mm: 0.1, cm: 1, m: 100, ft: 30.48 };

/**
 * Reads `0-20`, `20 a 40 cm`, `[5, 40)` or `0-6 in`. One number is a depth from the surface. Null
 * when the text is no depth, or its bottom is not below its top.
 */
export function parseDepth(text: string, assumedUnit = 'cm'): Depth | null {
  const [, from = '0', firstUnit, to, lastUnit] = INTERVAL.exec(fold(text)) ?? [];
  if (to === undefined) return null;
  const inCentimetres = (digits: string, unit = assumedUnit): number =>
    Number((Number(digits.replace(',', '.')) * (CENTIMETRES[unit] ?? CM_PER_INCH)).toFixed(2));
  const top = inCentimetres(from, firstUnit ?? lastUnit);
  const bottom = inCentimetres(to, lastUnit ?? firstUnit);
  return top < bottom && bottom <= MAX_DEPTH_CM ? { top, bottom } : null;
}

/** As a form holds it, and as `parseDepth` reads it back. */
export function depthToTyped(depth: Depth | null): string {
  return depth ? `${depth.top}-${depth.bottom}` : '';
}

/** Whether a form's text is blank or a depth. */
export function isDepthOrBlank(typed: string): boolean {
  return typed.trim() === '' || parseDepth(typed) !== null;
}
