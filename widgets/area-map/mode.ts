import { useEffect, useState } from 'react';
import { proxy, ref, useSnapshot } from 'valtio';
import type { LatLng } from '../../src/domain/geometry/point';

export type Mode =
  | { kind: 'browse'; areaId?: undefined }
  | { kind: 'selected'; areaId: string }
  /** With an `areaId`, the outline will replace that area's. `taps` came while the drawing's code loaded. */
  | { kind: 'draw'; areaId?: string; taps: readonly LatLng[] };

export function modeFor(areaId: string | undefined): Mode {
  return areaId ? { kind: 'selected', areaId } : { kind: 'browse' };
}

/** A mode is replaced whole, never edited, so valtio need not look inside it. */
function createModeStore(initial: Mode): { state: { mode: Mode }; enter: (mode: Mode) => void } {
  const state = proxy<{ mode: Mode }>({ mode: ref(initial) });
  return {
    state,
    enter(mode) {
      state.mode = ref(mode);
    },
  };
}

/** What the map is doing. It follows `areaId`. */
export function useMode(areaId: string | undefined): [Mode, (mode: Mode) => void] {
  const [{ state, enter }] = useState(() => createModeStore(modeFor(areaId)));
  useEffect(() => enter(modeFor(areaId)), [areaId, enter]);
  return [useSnapshot(state, { sync: true }).mode, enter];
}
