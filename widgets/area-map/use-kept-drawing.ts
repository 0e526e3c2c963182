import { useEffect, useState } from 'react';
import type { LatLng } from '../../src/domain/geometry/point';
import { draftedValues, useFormDraft, type FormDraft } from '../../src/runtime';
import { useLatest } from '../../src/ui/use-latest';

/** Keeps a drawing on the device, and brings back one that was cut short. Returns the way to forget it. */
export function useKeptDrawing(
  draft: FormDraft<readonly LatLng[]>,
  corners: readonly LatLng[],
  onRestore: (corners: LatLng[]) => void,
): () => Promise<void> {
  const [earlier] = useState(() => draftedValues(draft) ?? []);
  const restore = useLatest(() => {
    if (earlier.length > 0 && corners.length === 0) onRestore([...earlier]);
  });
  useEffect(restore, [restore]);
  const changed = corners.length > 0;
  return useFormDraft(draft, { values: corners, changed }, changed).discard;
}
