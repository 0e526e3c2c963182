import { useEffect } from 'react';
import { useSnapshot } from 'valtio';
import type { Area } from '../../src/contract/farms/areas';
import { startSampling } from '../../src/contract/sampling/sampling';
import { newId } from '../../src/domain/ids';
import { isOpen } from '../../src/domain/sample-status';
import { useSend } from '../../src/runtime';
import { useLatest } from '../../src/ui/use-latest';
import type { SampleDraft } from './draft';

/** Tells colleagues, from its first point, that an area is being sampled. Finishing works without it. */
export function useStart(area: Area, draft: SampleDraft): void {
  const send = useSend();
  const hasStarted = useSnapshot(draft).points.length > 0;

  const start = useLatest(() => {
    // A draft outlives a sample that was closed from elsewhere, but cannot keep its id.
    const own = area.samples.find(({ _id }) => _id === draft.id);
    if (own?.status === 'CANCELLED' || (own && !isOpen(own.status) && !draft.attempt))
      draft.id = newId();
    if (!hasStarted) return;
    draft.startedAt ??= new Date().toISOString();
    const input = { _id: draft.id, areaId: area._id, startDate: draft.startedAt };
    send(startSampling, input, `start-${draft.id}`).catch(() => undefined);
  });
  useEffect(start, [start, hasStarted]);
}
