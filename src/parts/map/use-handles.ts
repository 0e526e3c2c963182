import { useEffect, useState } from 'react';

const LINGER_MS = 1000;

export interface Handles {
  shown: boolean;
  /** A corner was tapped in. */
  onTap: () => void;
  /** Shows them until the next tap. */
  keep: () => void;
}

/**
 * Whether a drawing's corners have handles. One is as wide as a finger and would swallow the tap
 * for the next corner, so on a touch screen they hide soon after each tap.
 */
export function useHandles(): Handles {
  const [state, setState] = useState({ shown: true, lingering: false });
  useEffect(() => {
    if (!state.lingering) return;
    const timer = setTimeout(() => setState({ shown: false, lingering: false }), LINGER_MS);
    return () => clearTimeout(timer);
  }, [state]);
  return {
    shown: state.shown,
    onTap: () => setState({ shown: true, lingering: matchMedia('(pointer: coarse)').matches }),
    keep: () => setState({ shown: true, lingering: false }),
  };
}
