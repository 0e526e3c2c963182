import { reasonOf, type FailureReason } from '../client/api-error';
import type { OutboxItem, OutboxState, Unsent } from '../client/persistence';
import type { Topic } from '../contract/toolkit';
import { infoOf } from './commands';
import type { Device } from './device';
import { createSendOrder } from './send-order';
import { project } from './projection';
import { oneAtATime } from './timing';

/** What screens are told of the outbox. */
export interface OutboxStore {
  state: () => OutboxState;
  subscribe: (listener: () => void) => () => void;
  set: (changes: Partial<OutboxState>) => void;
  /** The stored items, but for those whose screen is still waiting for the server's answer. */
  unsent: () => Promise<Unsent[]>;
  /** The keys of those items. */
  awaited: Set<string>;
  lastErrors: Map<string, FailureReason>;
  /** Reads the store again, and then has screens reload these topics. Never rejects. */
  refresh: (topics?: readonly Topic[]) => Promise<void>;
  /** The same a little later, so that a long sync does not redraw the screen for every item. */
  refreshSoon: (topics?: readonly Topic[]) => void;
}

/** Fewer failures are what a weak signal or a server's restart causes. */
const MANY_FAILURES = 3;

export function createOutboxStore(device: Device, onStale: (topics: Topic[]) => void): OutboxStore {
  let state: OutboxState = {
    items: undefined,
    marks: new Map(),
    sending: null,
    unreachable: null,
    failure: null,
  };
  const listeners = new Set<() => void>();
  const awaited = new Set<string>();
  const lastErrors = new Map<string, FailureReason>();
  const stale = new Set<Topic>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function set(changes: Partial<OutboxState>): void {
    state = { ...state, ...changes };
    for (const listener of listeners) listener();
  }

  const unsent = async (): Promise<Unsent[]> =>
    (await device.queue.all()).filter(({ key }) => !awaited.has(key));

  function listed(items: readonly Unsent[]): OutboxItem[] {
    const order = createSendOrder(device.account().distributionOrganizationId);
    return items.flatMap((item) => {
      const status = order.statusOf(item);
      order.hold(item, status);
      const keepsFailing = status === 'waiting' && (item.failures?.count ?? 0) >= MANY_FAILURES;
      const needsUser = keepsFailing || item.refusal || item.isPaused;
      if (infoOf(item).isBestEffort && !needsUser) return [];
      const lastError = lastErrors.get(item.key) ?? null;
      return { ...item, lastError, keepsFailing, status: status === 'behind' ? 'waiting' : status };
    });
  }

  const update = oneAtATime(async () => {
    clearTimeout(timer);
    timer = undefined;
    const topics = [...stale];
    stale.clear();
    try {
      const items = await unsent();
      set({ items: listed(items), marks: (await project(device, items)).marks, failure: null });
    } catch (error) {
      set({ failure: reasonOf(error) });
    }
    if (topics.length > 0) onStale(topics);
  });

  return {
    state: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    set,
    unsent,
    awaited,
    lastErrors,
    refresh(topics = []) {
      for (const topic of topics) stale.add(topic);
      return update();
    },
    refreshSoon(topics = []) {
      for (const topic of topics) stale.add(topic);
      timer ??= setTimeout(update, device.timing.refresh);
    },
  };
}
