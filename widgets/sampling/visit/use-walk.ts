import { useCallback, useMemo, useState } from 'react';
import type { Division } from '../../../src/contract/farms/divisions';
import type { Bag, Visit } from '../../../src/contract/sampling/visits';
import type { Part } from '../../../src/domain/parts/part';
import { nextSlot, slotsLeft, type Slot } from '../../../src/domain/visits';
import { useAccess } from '../../../src/runtime';
import type { PartState } from './part-layers';
import { standingSkips } from './standing-skips';

export interface WalkState {
  left: Slot[];
  /** The bag to take now, and its part. Absent when none is left. */
  next: (Slot & { place: Part }) | undefined;
  /** The last bag that this user took. */
  lastBag: Bag | undefined;
  stateOf: (part: Part) => PartState;
  isBackwards: boolean;
  goTo: (part: number) => void;
  /** Starts from the other end, so that two samplers meet in the middle. */
  turn: () => void;
}

/** Where a sampler is in a visit. After a restart, that is where their last bag was taken. */
export function useWalk({ parts }: Division, visit: Visit): WalkState {
  const userId = useAccess().account?.userId;
  const own = visit.bags.filter(({ samplerId }) => samplerId === userId);
  const lastBag = own.at(-1);
  const [from, goTo] = useState(lastBag?.part ?? 1);
  const [isBackwards, setBackwards] = useState(() => {
    const before = own.findLast(({ part }) => part !== lastBag?.part);
    return before !== undefined && before.part === from + 1;
  });
  const left = useMemo(() => slotsLeft(parts.length, visit), [parts, visit]);
  const slot = nextSlot(left, from, isBackwards);
  const place = slot && parts[slot.part - 1];

  const open = useMemo(() => new Set(left.map(({ part }) => part)), [left]);
  const skips = useMemo(() => standingSkips(visit), [visit]);
  const stateOf = useCallback(
    ({ number }: Part): PartState => {
      if (open.has(number)) return number === place?.number ? 'next' : 'open';
      return skips.some(({ part }) => part === number) ? 'skipped' : 'taken';
    },
    [open, place, skips],
  );

  function turn(): void {
    goTo(isBackwards ? 1 : parts.length);
    setBackwards(!isBackwards);
  }
  const next = slot && place && { ...slot, place };
  return { left, next, lastBag, stateOf, isBackwards, goTo, turn };
}
