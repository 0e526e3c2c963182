import { registerSW } from 'virtual:pwa-register';

const CHECK_INTERVAL_MS = 3_600_000;
const INSTALL_RETRY_MS = 30_000;

let update: Promise<() => void> | undefined;

const ignore = (): undefined => undefined;
const reload = (): void => location.reload();

/** A new version clears the old one's files, so every tab must follow, whichever asked for it. */
function followNextWorker(): void {
  navigator.serviceWorker.addEventListener('controllerchange', reload);
}

function keepCurrent(onUpdate: (apply: () => void) => void): void {
  const workers = navigator.serviceWorker;
  let activate = register();

  function register(): () => Promise<void> {
    return registerSW({
      immediate: true,
      onNeedReload: ignore,
      onNeedRefresh() {
        if (workers.controller) followNextWorker();
        onUpdate(() => void apply());
      },
    });
  }

  async function apply(): Promise<void> {
    // Another tab has switched already, and this one stayed to keep unsaved work.
    if (!(await workers.getRegistration())?.waiting) return reload();
    followNextWorker();
    await activate();
  }

  /** A browser forgets a worker whose first download was cut short, and does not try again by itself. */
  async function check({ forUpdate }: { forUpdate: boolean }): Promise<void> {
    const registration = await workers.getRegistration();
    if (!(registration?.active ?? registration?.waiting ?? registration?.installing))
      activate = register();
    else if (forUpdate) await registration?.update();
  }

  const checkAll = (): void => void check({ forUpdate: true }).catch(ignore);
  setInterval(() => void check({ forUpdate: false }).catch(ignore), INSTALL_RETRY_MS);
  // An installed app can stay open for weeks with no navigation, and its timers stop in the background.
  setInterval(checkAll, CHECK_INTERVAL_MS);
  addEventListener('online', checkAll);
  document.addEventListener('visibilitychange', () => document.hidden || checkAll());
}

/** Registers the worker, once. Resolves, with a way to switch to it, when a new version has been fetched whole. */
export function nextUpdate(): Promise<() => void> {
  return (update ??= new Promise((resolve) => {
    // A page that is not served over HTTPS has no service worker.
    if ('serviceWorker' in navigator) keepCurrent(resolve);
  }));
}
