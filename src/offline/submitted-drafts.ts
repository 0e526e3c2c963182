import type { DraftStore } from '../client/persistence';
import type { Queue } from './queue';

/**
 * A page can die after the outbox has taken a draft's work and before the draft is removed. The outbox
 * notes the draft's key in the same transaction, so such a draft is never offered to be sent again.
 */
export function withoutSubmitted(drafts: DraftStore, queue: Queue): DraftStore {
  async function remove(key: string): Promise<void> {
    await drafts.remove(key);
    await queue.clearSubmitted(key);
  }
  return {
    ...drafts,
    remove,
    async read(key) {
      if (await queue.isSubmitted(key)) await remove(key);
      return drafts.read(key);
    },
  };
}
