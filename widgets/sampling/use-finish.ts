import { useState } from 'react';
import type { InputOf } from '../../src/contract/kit';
import { finishSampling } from '../../src/contract/sampling';
import { uploadPhoto, type LocalPhoto } from '../../src/parts/camera/upload';
import { useRuntime, useSend, type Draft } from '../../src/runtime';
import { useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { keyFor, labelPhotoFor, type SampleDraft } from './draft';
import { kitRefusalOf } from './kit-refusal';
import { messages } from './messages';

export interface Finish {
  /** Rejects with the cause, and then the draft still holds every point and photo. */
  run: (input: InputOf<typeof finishSampling>) => Promise<void>;
  progress: { percent: number; label: string } | null;
}

async function uploadPhotos(
  draft: SampleDraft,
  upload: (photo: LocalPhoto, done: number, total: number) => Promise<string>,
): Promise<void> {
  const photos = draft.points.flatMap(({ location, photo }) => (location && photo ? photo : []));
  const label = labelPhotoFor(draft.label, draft.details.folio);
  if (label) photos.push(label);
  for (const [done, photo] of photos.entries()) {
    draft.uploaded[photo.id] ??= await upload(photo, done, photos.length);
  }
}

/** Sends a draft: its photos one by one, then the command that depends on them. */
export function useFinish({ state, discard }: Draft<SampleDraft>): Finish {
  const t = useMessages(messages);
  const notify = useNotify();
  const send = useSend();
  const { navigation, emit } = useRuntime();
  const [progress, setProgress] = useState<Finish['progress']>(null);

  const run: Finish['run'] = async (input) => {
    await uploadPhotos(state, (photo, done, total) => {
      setProgress({
        percent: (100 * done) / total,
        label: t('uploading', { current: done + 1, total }),
      });
      return uploadPhoto(send, photo);
    }).finally(() => setProgress(null));

    const { sample } = await send(finishSampling, input, keyFor(state, input)).catch(
      (error: unknown) => {
        state.refusal = kitRefusalOf(error, input.folio);
        // The server keeps a refusal under its key, but the kit may yet be handed to this farm.
        if (state.refusal) state.attempt = undefined;
        throw error;
      },
    );
    await discard();
    notify('good', t('finished'), 5000);
    emit({ type: 'saved', kind: 'sample', id: sample._id });
    navigation.go({ to: 'territory', areaId: input.areaId }, { replace: true });
  };
  return { run, progress };
}
