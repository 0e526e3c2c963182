import { registerSW } from 'virtual:pwa-register';

const CHECK_INTERVAL_MS = 3_600_000;

let update: Promise<() => void> | undefined;

/** Registers the worker, once. Resolves, with a way to switch to it, when a new version has been fetched whole. */
export function nextUpdate(): Promise<() => void> {
  return (update ??= new Promise((resolve) => {
    const activate = registerSW({
      immediate: true,
      onNeedRefresh: () => resolve(apply),
      // An installed app can stay open for weeks without a navigation to trigger the check.
      onRegisteredSW: (_url, registration) =>
        setInterval(() => void registration?.update().catch(() => undefined), CHECK_INTERVAL_MS),
    });

    function apply(): void {
      navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
      void activate();
    }
  }));
}
