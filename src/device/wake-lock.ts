/* eslint-disable edafo/no-newer-features -- Nothing is asked of a browser with no wake lock. */

/** Keeps the screen on until the returned function is called, where the browser and the battery allow. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const release = (): void => void lock?.then((held) => held?.release());

  // The browser lets go whenever the page is hidden.
  function request(): void {
    if (document.hidden || !('wakeLock' in navigator)) return;
    release();
    lock = navigator.wakeLock.request('screen').catch(() => undefined);
  }
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    release();
  };
}
