/** Between the text of a depth field in inches, and the text in centimetres that its form holds. */
import { CM_PER_INCH } from '../units';
import { depthToTyped, parseDepth } from './depth';

const inInches = (cm: number): number => Number((cm / CM_PER_INCH).toFixed(2));

/** 20 cm shows as 7.87 in, so 7.87 in must be 20 cm and not 19.99. No whole inch is moved by this. */
function snapped(cm: number): number {
  return inInches(Math.round(cm)) === inInches(cm) ? Math.round(cm) : cm;
}

/** Text that is no depth gets a unit, or `0-500` would pass as centimetres. */
export function fromInches(typed: string): string {
  const depth = parseDepth(typed, 'in');
  if (!depth) return typed.trim() && `${typed} in`;
  if (/m/i.test(typed)) return depthToTyped(depth);
  return depthToTyped({ top: snapped(depth.top), bottom: snapped(depth.bottom) });
}

/** A depth that inches cannot give back exactly stays in centimetres, and says so. */
export function toInches(held: string): string {
  const depth = parseDepth(held);
  if (!depth) return held.replace(/ in$/, '');
  const typed = `${inInches(depth.top)}-${inInches(depth.bottom)}`;
  return fromInches(typed) === depthToTyped(depth) ? typed : `${depthToTyped(depth)} cm`;
}
