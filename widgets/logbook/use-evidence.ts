import { useEffect, useRef, useState } from 'react';
import type { LogEntry } from '../../src/contract/farms/logbook';
import { MAX_LOG_PHOTOS } from '../../src/domain/logbook';
import { usePhotoIntake, type PhotoIntake } from '../../src/parts/camera/use-photo-intake';
import type { CarouselPhoto } from '../../src/parts/photos/carousel';
import type { FormState } from '../../src/runtime';
import { useFormat, useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { messages } from './messages';
import type { EntryValues, Evidence } from './draft';
import { coordinatesOf, newEvidence } from './values';

export interface EntryEvidence extends Pick<PhotoIntake, 'progress'> {
  photos: CarouselPhoto[];
  /** The photo in view. */
  index: number;
  onIndex: (index: number) => void;
  add: (evidence: Evidence) => void;
  addFiles: (files: File[]) => void;
  removeShown: () => void;
  /** Brings back the photo that was removed last. Absent when none was. */
  undoRemove?: () => void;
}

/** An entry's photos, those on the server and those still on this device alike. */
export function useEvidence(
  form: FormState<EntryValues>,
  entry: LogEntry | undefined,
): EntryEvidence {
  const t = useMessages(messages);
  const format = useFormat();
  const notify = useNotify();
  const intake = usePhotoIntake();
  const [wanted, onIndex] = useState(0);
  const [removed, setRemoved] = useState<{ photo: Evidence; index: number }[]>([]);
  const { value: all, onChange } = form.field('photographicEvidence');
  const index = Math.min(wanted, all.length - 1);
  const links = new Map(entry?.photographicEvidence.map(({ urlImg, img }) => [urlImg, img]));

  // Photos arrive one by one, and two may come before the next render.
  const latest = useRef(all);
  useEffect(() => {
    latest.current = all;
  }, [all]);

  function add(evidence: Evidence): void {
    if (latest.current.length >= MAX_LOG_PHOTOS)
      return notify('warning', t('tooMany', { max: MAX_LOG_PHOTOS }));
    onIndex(latest.current.length);
    latest.current = [...latest.current, evidence];
    onChange(latest.current);
  }

  const last = removed.at(-1);
  function restore({ photo, index: position }: NonNullable<typeof last>): void {
    setRemoved(removed.slice(0, -1));
    onChange(all.toSpliced(position, 0, photo));
    onIndex(position);
  }

  return {
    index,
    onIndex,
    add,
    progress: intake.progress,
    photos: all.map(({ img, local, location, date }) => ({
      src: local?.blob ?? links.get(img) ?? img,
      caption: [
        date && format.dateTime(date),
        location && t('coordinates', coordinatesOf(location)),
      ]
        .filter(Boolean)
        .join(' · '),
    })),
    addFiles: (files) =>
      intake.add(files, (photo) => add(newEvidence(photo.blob, photo.location, photo.date))),
    removeShown() {
      setRemoved([...removed, ...all.slice(index, index + 1).map((photo) => ({ photo, index }))]);
      onChange(all.toSpliced(index, 1));
    },
    undoRemove: last && all.length < MAX_LOG_PHOTOS ? () => restore(last) : undefined,
  };
}
