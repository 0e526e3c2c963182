import { useEffect, useState } from 'react';
import { watchPosition, type Fix, type PositionFailure } from '../../device/position';
import { keepAwake } from '../../device/wake-lock';

export type LivePosition = Fix | PositionFailure | 'waiting';

export const fixIn = (position: LivePosition): Fix | null =>
  typeof position === 'string' ? null : position;

/** The device's position as its user walks, with the screen kept on. */
export function useLivePosition(): LivePosition {
  const [position, setPosition] = useState<LivePosition>('waiting');
  useEffect(keepAwake, []);
  useEffect(() => {
    let stop = watchPosition(setPosition);
    // A hidden page is not followed, so its last fix is of where the phone was put away.
    function restart(): void {
      stop();
      setPosition('waiting');
      if (!document.hidden) stop = watchPosition(setPosition);
    }
    document.addEventListener('visibilitychange', restart);
    return () => {
      document.removeEventListener('visibilitychange', restart);
      stop();
    };
  }, []);
  return position;
}
