import { useEffect, useReducer, useRef, useState } from 'react';
import { createEdits, type Edits } from '../edits';
import type { Selection } from './widget';

export interface HeldSelection {
  selection: Selection;
  edits: Edits;
  /** Counts the times that unsaved changes were given up, after which every screen starts afresh. */
  restarts: number;
  /** Set while the user is asked whether to give them up. */
  answer: ((leave: boolean) => void) | null;
  /** Takes up a selection that was held back, if nothing is unsaved any more. */
  review: () => void;
}

/** Holds back a page's new selection, and its reload, while the user has unsaved changes. */
export function useHeldSelection(wanted: Selection): HeldSelection {
  const wantedKey = JSON.stringify(wanted);
  const [shown, setShown] = useState({ key: wantedKey, restarts: 0 });
  const [declined, setDeclined] = useState<string | null>(null);
  const [, rerender] = useReducer((count: number) => count + 1, 0);
  const isHeld = useRef(false);
  const [review] = useState(() => () => void (isHeld.current && rerender()));
  const [edits] = useState(() => createEdits(review));

  const key = edits.any() ? shown.key : wantedKey;
  isHeld.current = key !== wantedKey;
  if (key !== shown.key) setShown({ ...shown, key });
  if (declined && declined !== wantedKey) setDeclined(null);

  useEffect(() => {
    const ask = (event: Event): unknown => edits.any() && event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [edits]);

  function answer(leave: boolean): void {
    if (leave) setShown({ key: wantedKey, restarts: shown.restarts + 1 });
    else setDeclined(wantedKey);
  }
  return {
    selection: JSON.parse(key) as Selection,
    edits,
    restarts: shown.restarts,
    answer: isHeld.current && declined !== wantedKey ? answer : null,
    review,
  };
}
