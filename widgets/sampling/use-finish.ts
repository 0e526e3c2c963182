import { useState } from 'react';
import type { InputOf } from '../../src/contract/toolkit';
import { finishSampling } from '../../src/contract/sampling/sampling';
import { isSampleTaken } from '../../src/domain/sampling';
import { reasonOf, useRuntime, useSave, type Draft, type LocalPhoto } from '../../src/runtime';
import { useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { attemptAt, detach, labelPhotoFor, type SampleDraft } from './draft';
import { kitRefusalOf } from './kit-refusal';
import { messages } from './messages';

export interface Finish {
  /** Rejects with the cause, and then the draft still holds every point and photo. */
  run: (input: InputOf<typeof finishSampling>) => Promise<void>;
  progress: { percent: number; label: string } | null;
}

const READING_MS = 10_000;

function photosOf({ points, label, details }: SampleDraft): LocalPhoto[] {
  const ofPoints = points.map(({ location, photo }) => location && photo);
  return [...ofPoints, labelPhotoFor(label, details.folio)].flatMap((photo) => photo ?? []);
}

/** Saves a draft as a finished sample, with its photos. */
export function useFinish(draft: Draft<SampleDraft>): Finish {
  const t = useMessages(messages);
  const save = useSave();
  const notify = useNotify();
  const { navigation, emit } = useRuntime();
  const [progress, setProgress] = useState<Finish['progress']>(null);
  const { state } = draft;

  function onUpload(sent: number, total: number): void {
    const label = t('uploading', { current: sent + 1, total });
    setProgress({ percent: (100 * sent) / total, label });
  }

  const run: Finish['run'] = async (input) => {
    const { key, at: endDate } = attemptAt(state, input);
    const options = { key, onUpload, photos: photosOf(state), draft: draft.key };
    try {
      const { sample } = await save(
        finishSampling,
        { ...input, endDate },
        { ...options, done: t('finished'), alertMs: 5000 },
      );
      await draft.discard();
      emit({ type: 'saved', kind: 'sample', id: sample._id });
      navigation.go({ to: 'territory', areaId: input.areaId }, { replace: true });
    } catch (error) {
      if (isSampleTaken(reasonOf(error))) {
        detach(state);
        return notify('warning', t('finishedByAnother'), READING_MS);
      }
      state.refusal = kitRefusalOf(error, input.folio);
      // The server keeps a refusal under its key, but the kit may yet be handed to this farm.
      if (state.refusal) state.attempt = undefined;
      throw error;
    } finally {
      setProgress(null);
    }
  };
  return { run, progress };
}
