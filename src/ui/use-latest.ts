import { useCallback, useLayoutEffect, useRef } from 'react';

/** A function that never changes and always calls the newest `callback`: for effects and listeners. */
export function useLatest<Args extends unknown[], Result>(
  callback: (...args: Args) => Result,
): (...args: Args) => Result {
  const latest = useRef(callback);
  useLayoutEffect(() => {
    latest.current = callback;
  });
  return useCallback((...args) => latest.current(...args), []);
}
