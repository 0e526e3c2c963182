import { useEffect } from 'react';
import { useSnapshot } from 'valtio';
import type { Area } from '../../src/contract/farms/areas';
import { startSampling } from '../../src/contract/sampling/sampling';
import type { InputOf } from '../../src/contract/toolkit';
import { isOpen } from '../../src/domain/sample-progress';
import { useSend } from '../../src/runtime';
import { useLatest } from '../../src/ui/use-latest';
import { detach, type SampleDraft } from './draft';

/**
 * Tells colleagues, from its first point, that an area is being sampled. Finishing works without it.
 * `continued` is the open sample to go on with, unless the draft has begun one of its own.
 */
export function useStart(area: Area, draft: SampleDraft, continued: string | undefined): void {
  const send = useSend();
  const hasStarted = useSnapshot(draft).points.length > 0;

  const start = useLatest(() => {
    if (!draft.startedAt && !draft.attempt && draft.sampleId !== continued)
      draft.sampleId = continued;
    // With an attempt, it may be this draft that finished the sample, and only the reply was lost.
    const own = area.samples.find(({ _id }) => _id === (draft.sampleId ?? draft.id));
    if (own?.status === 'CANCELLED' || (own && !isOpen(own.status) && !draft.attempt))
      detach(draft);
    if (!hasStarted) return;
    draft.startedAt ??= new Date().toISOString();
    const { id: _id, sampleId, startedAt: startDate } = draft;
    const input: InputOf<typeof startSampling> = { _id, areaId: area._id, sampleId, startDate };
    send(startSampling, input, `start-${_id}`).catch(() => undefined);
  });
  useEffect(start, [start, hasStarted]);
}
