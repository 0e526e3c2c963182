import { useSnapshot } from 'valtio';
import { newId } from '../../src/domain/ids';
import { MAX_SUBSAMPLES } from '../../src/domain/samples';
import { useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import type { DraftPoint, SampleDraft } from './draft';
import { messages } from './messages';

export interface Points {
  all: readonly DraftPoint[];
  add: (point: Partial<DraftPoint>) => void;
  change: (id: string, changes: Partial<DraftPoint>) => void;
  remove: (id: string) => void;
  clear: () => void;
}

/** The points of a draft, and the ways to change them. */
export function usePoints(draft: SampleDraft): Points {
  const t = useMessages(messages);
  const notify = useNotify();
  const indexOf = (id: string): number => draft.points.findIndex((point) => point.id === id);
  return {
    all: useSnapshot(draft).points as readonly DraftPoint[],
    add(point) {
      if (draft.points.length >= MAX_SUBSAMPLES)
        return notify('warning', t('tooManyPoints', { max: MAX_SUBSAMPLES }));
      draft.points.push({ id: newId(), location: null, date: new Date().toISOString(), ...point });
    },
    change: (id, changes) => Object.assign(draft.points[indexOf(id)] ?? {}, changes),
    remove: (id) => indexOf(id) >= 0 && draft.points.splice(indexOf(id), 1),
    clear: () => draft.points.splice(0),
  };
}
