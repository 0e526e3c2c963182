import { useState } from 'react';
import { useSnapshot } from 'valtio';
import type { Fix } from '../../src/device/position';
import type { LatLng } from '../../src/domain/geometry/point';
import { isDoubleTap } from '../../src/domain/guidance';
import { newId } from '../../src/domain/ids';
import { MAX_SUBSAMPLES } from '../../src/domain/samples';
import { useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import type { DraftPoint, SampleDraft } from './draft';
import { messages } from './messages';

export interface Points {
  all: readonly DraftPoint[];
  add: (point: Partial<DraftPoint>) => void;
  /** Adds one where the phone is. The second tap of a double tap adds none. */
  addAt: (fix: Fix, target?: LatLng) => void;
  change: (id: string, changes: Partial<DraftPoint>) => void;
  remove: (id: string) => void;
  /** Where the point that was removed last stood in the list, and the way to put it back. */
  removed?: { index: number; undo: () => void };
  clear: () => void;
}

/** The points of a draft, and the ways to change them. */
export function usePoints(draft: SampleDraft): Points {
  const t = useMessages(messages);
  const notify = useNotify();
  const [removed, setRemoved] = useState<{ point: DraftPoint; index: number }[]>([]);
  const all = useSnapshot(draft).points as readonly DraftPoint[];
  const indexOf = (id: string): number => draft.points.findIndex((point) => point.id === id);

  function insert(point: DraftPoint, index: number): boolean {
    const hasRoom = draft.points.length < MAX_SUBSAMPLES;
    if (hasRoom) draft.points.splice(index, 0, point);
    else notify('warning', t('tooManyPoints', { max: MAX_SUBSAMPLES }));
    return hasRoom;
  }

  function add(point: Partial<DraftPoint>): void {
    const blank = { id: newId(), location: null, date: new Date().toISOString() };
    insert({ ...blank, ...point }, draft.points.length);
  }

  const last = removed.at(-1);
  return {
    all,
    add,
    addAt({ accuracy, ...location }, target) {
      if (!isDoubleTap(location, draft.points.at(-1), Date.now()))
        add({ location, accuracy, target: target && { ...target } });
    },
    change: (id, changes) => Object.assign(draft.points[indexOf(id)] ?? {}, changes),
    remove(id) {
      const index = indexOf(id);
      const [point] = index >= 0 ? draft.points.splice(index, 1) : [];
      if (point) setRemoved([...removed, { point, index }]);
    },
    removed: last && {
      index: Math.min(last.index, all.length),
      undo: () => insert(last.point, last.index) && setRemoved(removed.slice(0, -1)),
    },
    clear() {
      draft.points.splice(0);
      setRemoved([]);
    },
  };
}
