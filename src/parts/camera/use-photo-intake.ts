import { useEffect, useRef, useState } from 'react';
import type { PreparedPhoto } from '../../device/photo/prepare';
import { useMessages } from '../../ui/language';
import { useNotify } from '../../ui/toasts';
import { messages } from './messages';

export const PHOTO_TYPES = 'image/*,.heic,.heif';

export interface PhotoIntake {
  add: (files: readonly File[], onPhoto: (photo: PreparedPhoto) => void) => void;
  /** Null when no photo is waiting. */
  progress: { percent: number; label: string } | null;
}

const loadPreparation = () => import('../../device/photo/prepare').catch(() => null);

/** Prepares photos one after another, because a cheap phone has memory for only one at a time. */
export function usePhotoIntake(): PhotoIntake {
  const t = useMessages(messages);
  const notify = useNotify();
  const queue = useRef(Promise.resolve());
  const [{ done, total }, setCounts] = useState({ done: 0, total: 0 });
  // Ahead of the first photo, in case the signal goes before the app is stored on the device.
  useEffect(() => void loadPreparation(), []);

  const add: PhotoIntake['add'] = (files, onPhoto) => {
    setCounts((counts) => ({ ...counts, total: counts.total + files.length }));
    for (const file of files) {
      queue.current = queue.current.then(async () => {
        const preparation = await loadPreparation();
        const photo = await preparation?.preparePhoto(file).catch(() => null);
        const failure = preparation ? 'unreadablePhoto' : 'photoToolsMissing';
        if (photo) onPhoto(photo);
        else notify('danger', t(failure, { name: file.name }), 5000);
        setCounts((counts) =>
          counts.done + 1 === counts.total
            ? { done: 0, total: 0 }
            : { ...counts, done: counts.done + 1 },
        );
      });
    }
  };

  const label = t('preparing', { current: done + 1, total });
  return { add, progress: total > 0 ? { percent: (100 * done) / total, label } : null };
}
