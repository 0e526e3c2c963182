import { proxy, ref } from 'valtio';
import type { LatLng } from '../../src/domain/geometry/point';

export type Mode =
  | { kind: 'browse' }
  | { kind: 'selected'; areaId: string }
  | { kind: 'draw'; corners: readonly LatLng[]; naming: boolean };

export interface ModeStore {
  state: { mode: Mode };
  enter: (mode: Mode) => void;
}

export function modeFor(areaId: string | undefined): Mode {
  return areaId ? { kind: 'selected', areaId } : { kind: 'browse' };
}

/** A mode is replaced whole, never edited, so valtio need not look inside it. */
export function createModeStore(initial: Mode): ModeStore {
  const state = proxy<{ mode: Mode }>({ mode: ref(initial) });
  return {
    state,
    enter(mode) {
      state.mode = ref(mode);
    },
  };
}
