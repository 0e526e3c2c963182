import { useEffect, useRef, useState } from 'react';
import { ref } from 'valtio';
import type { Fix } from '../../../src/device/position';
import { gapTo, walkOn } from '../../../src/domain/geometry/walk';
import type { WalkDraft } from '../drafts';

/** A phone gives a fix every second or so while it moves. */
const SILENCE_MS = 30_000;

export interface Gap {
  metres: number;
  join: () => void;
}

/**
 * Adds each fix to the track while the user walks. After a pause, a locked screen or a long
 * silence it waits until they are back at the track's end, or agree to a straight line.
 */
export function useTrack(draft: WalkDraft, fix: Fix | null, isWalking: boolean): Gap | null {
  const followedAt = useRef(0);
  const [metres, setMetres] = useState<number | null>(null);

  useEffect(() => {
    if (!isWalking) followedAt.current = 0;
    if (!isWalking || !fix) return;
    const wasLost = Date.now() - followedAt.current > SILENCE_MS;
    const gap = wasLost ? gapTo(draft.track, fix) : null;
    setMetres(gap);
    const track = walkOn(draft.track, fix);
    // A phone that wakes may first repeat its last fix, so only a new step shows that it follows.
    if (gap !== null || track === draft.track) return;
    followedAt.current = Date.now();
    draft.track = ref(track);
  }, [isWalking, fix, draft]);

  if (metres === null || !fix || !isWalking) return null;
  return {
    metres,
    join() {
      followedAt.current = Date.now();
      draft.track = ref(walkOn(draft.track, fix));
      setMetres(null);
    },
  };
}
