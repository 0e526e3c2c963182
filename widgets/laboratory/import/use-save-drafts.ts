import { ApiError } from '../../../src/client/api-error';
import { importResults, type SheetMapping } from '../../../src/contract/laboratory/imports';
import { check, type InputOf } from '../../../src/contract/toolkit';
import { samplesAtOnce } from '../../../src/domain/batches';
import type { ResultStage } from '../../../src/domain/results';
import { useBatches, type Batches } from '../../../src/parts/files/use-batches';
import { useAction } from '../../../src/runtime';
import type { Action } from '../../../src/runtime/use-action';
import type { Tone } from '../../../src/ui/feedback';
import { useMessages } from '../../../src/ui/language';
import { useNotify } from '../../../src/ui/toasts';
import { measurementOf } from './measurements';
import { messages } from './messages';
import type { Plan } from './use-plan';
import { valuationOf } from './valuations';

interface Drafts {
  laboratoryId: string;
  stage: ResultStage | undefined;
  matched: Plan['matched'];
  mapping: SheetMapping | undefined;
}

/** The server saves valuations one by one. */
const VALUATIONS_AT_ONCE = 10;
const READING_MS = 10_000;

/** Saves a file's results some samples at a time. Saving the same ones again changes nothing. */
export function useSaveDrafts(
  { laboratoryId, stage, matched, mapping }: Drafts,
  onSaved: () => void,
): { save: Action<[]>; progress: Batches['progress'] } {
  const t = useMessages(messages);
  const notify = useNotify();
  const { send, progress, hasLeft } = useBatches();
  const isValuation = stage === 'valuation';

  function inputOf(batch: Plan['matched']): InputOf<typeof importResults> {
    if (isValuation) {
      const valuations = batch.map(({ sample, result }) => valuationOf(sample._id, result));
      return { laboratoryId, valuations, mapping };
    }
    const measurements = batch.map(({ sample, result, readings }) =>
      measurementOf(sample, result, readings),
    );
    return { laboratoryId, measurements, mapping };
  }

  const save = useAction(async () => {
    // A fault in a late row must stop the first from being saved.
    const { faults } = check(importResults.request, inputOf(matched));
    if (faults) throw new ApiError('invalid_input', undefined, faults);

    const total = matched.length;
    const valueCounts = matched.map(({ readings }) => readings.length);
    const size = isValuation ? VALUATIONS_AT_ONCE : samplesAtOnce(valueCounts);
    let done = 0;
    const tellCutShort = (tone: Tone): void =>
      void (done > 0 && notify(tone, t('cutShort', { done, total }), READING_MS));

    const onReply = ({ saved }: { saved: number }): void => void (done += saved);
    await send(importResults, { items: matched, size, inputOf, onReply }).catch(
      (error: unknown) => {
        tellCutShort('danger');
        throw error;
      },
    );
    if (done < total) return tellCutShort('warning');
    notify('good', t('saved', { count: total }));
    // After a stop, the dialog that is open may be the next file's.
    if (!hasLeft()) onSaved();
  });
  return { save, progress };
}
