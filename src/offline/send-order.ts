import type { ItemStatus, Unsent } from '../client/persistence';
import { infoOf } from './commands';

/** Follows a walk through the outbox, oldest first, and knows which items may not go yet. */
export interface SendOrder {
  /** `behind` is waiting too, but must not overtake an item that failed for a passing reason. */
  statusOf: (item: Unsent) => ItemStatus | 'behind';
  /** Notes an item that stays in the outbox. */
  hold: (item: Unsent, status: ItemStatus | 'behind') => void;
}

/**
 * An item that waits for a person holds back only what needs it. One that will be tried again also
 * keeps its place before everything about its area, so that changes arrive as they were made.
 */
export function createSendOrder(distributorId: string | null): SendOrder {
  const missing = new Set<string>();
  const delayed = new Set<string>();
  return {
    statusOf(item) {
      if (item.distributor && item.distributor.id !== distributorId) return 'elsewhere';
      if (item.refusal) return 'refused';
      if (item.isPaused) return 'paused';
      const { needs } = infoOf(item);
      if (needs.some((need) => missing.has(need))) return 'held';
      return needs.some((need) => delayed.has(need)) ? 'behind' : 'waiting';
    },
    hold(item, status) {
      const { makes, areaId } = infoOf(item);
      const isDelayed = status === 'waiting' || status === 'behind';
      for (const made of makes) (isDelayed ? delayed : missing).add(made);
      if (isDelayed && areaId) delayed.add(areaId);
    },
  };
}

/** The items that will go, unless one of them fails. */
export function readyAmong(items: readonly Unsent[], distributorId: string | null): Unsent[] {
  const order = createSendOrder(distributorId);
  return items.filter((item) => {
    const status = order.statusOf(item);
    if (status !== 'waiting') order.hold(item, status);
    return status === 'waiting';
  });
}

/** The later items that need this one, directly or through others. */
export function dependantsOf(items: readonly Unsent[], seq: number): Unsent[] {
  const lost = new Set<string>();
  return items.filter((item) => {
    const { makes, needs } = infoOf(item);
    const falls = item.seq === seq || needs.some((need) => lost.has(need));
    if (falls) for (const made of makes) lost.add(made);
    return falls && item.seq !== seq;
  });
}
