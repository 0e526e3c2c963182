import type { Topic } from '../contract/toolkit';

/** One user's other tabs. */
export interface Tabs {
  /** Runs work while no other tab runs any. */
  withLock: (work: () => Promise<void>) => Promise<void>;
  /** Tells them that the outbox has changed, and what that has made stale. */
  broadcast: (topics: readonly Topic[]) => void;
  close: () => void;
}

/** WebKit freezes a page that is left, locks and all, so this lets go first. The work resumes with the page. */
async function holding(locks: LockManager, name: string, work: () => Promise<void>): Promise<void> {
  const leaving = new AbortController();
  const left = new Promise((resolve) => leaving.signal.addEventListener('abort', resolve));
  const leave = (): void => leaving.abort();
  let working: Promise<void> | undefined;
  globalThis.addEventListener?.('pagehide', leave);
  try {
    await locks.request(name, { signal: leaving.signal }, () =>
      Promise.race([(working = work()), left]),
    );
    await working;
  } finally {
    globalThis.removeEventListener?.('pagehide', leave);
  }
}

export function joinTabs(userId: string, onChange: (topics: Topic[]) => void): Tabs {
  const name = `edafo-outbox-${userId}`;
  let channel: BroadcastChannel | null = new BroadcastChannel(name);
  channel.onmessage = ({ data }: MessageEvent<Topic[]>) => onChange(data);
  return {
    async withLock(work) {
      // A plain-HTTP page has no locks. Two tabs may then send one item, and the server takes it once.
      const locks = (globalThis.navigator as Partial<Navigator> | undefined)?.locks;
      await (locks ? holding(locks, name, work) : work());
    },
    broadcast: (topics) => channel?.postMessage(topics),
    close() {
      channel?.close();
      channel = null;
    },
  };
}
