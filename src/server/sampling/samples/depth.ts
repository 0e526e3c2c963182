import { Refusal } from '../../platform/http/refusal';
import type { SampleRow } from './status';

export function depthColumns({
  depthTop,
  depth,
}: {
  depthTop?: number;
  depth?: number;
}): Pick<SampleRow, 'depthTopCm' | 'depthCm'> {
  if (depthTop && depthTop >= (depth ?? 0)) throw Refusal.ofField('depth', 'not_a_depth');
  return { depthTopCm: depthTop ?? null, depthCm: depth ?? null };
}
