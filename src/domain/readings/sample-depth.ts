import type { Depth } from './depth';

/** A sample that names only its bottom was taken from the surface. */
export function depthOf(
  top: number | null | undefined,
  bottom: number | null | undefined,
): Depth | null {
  return bottom ? { top: top ?? 0, bottom } : null;
}
