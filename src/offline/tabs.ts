import type { Topic } from '../contract/toolkit';

/** One user's other tabs. */
export interface Tabs {
  /** Runs work while no other tab runs any. */
  withLock: (work: () => Promise<void>) => Promise<void>;
  /** Tells them that the outbox has changed, and what that has made stale. */
  broadcast: (topics: readonly Topic[]) => void;
  close: () => void;
}

export function joinTabs(userId: string, onChange: (topics: Topic[]) => void): Tabs {
  const name = `edafo-outbox-${userId}`;
  let channel: BroadcastChannel | null = new BroadcastChannel(name);
  channel.onmessage = ({ data }: MessageEvent<Topic[]>) => onChange(data);
  return {
    async withLock(work) {
      // A plain-HTTP page has no locks. Two tabs may then send one item, and the server takes it once.
      const locks = (globalThis.navigator as Partial<Navigator> | undefined)?.locks;
      await (locks ? locks.request(name, work) : work());
    },
    broadcast: (topics) => channel?.postMessage(topics),
    close() {
      channel?.close();
      channel = null;
    },
  };
}
