import { reasonOf, type FailureReason } from '../client/api-error';
import type { OutboxItem, OutboxState, Unsent } from '../client/persistence';
import type { Topic } from '../contract/toolkit';
import { traitsOf } from './commands';
import type { Device } from './device';
import { createGate } from './order';
import { project } from './projection';
import { oneAtATime } from './timing';

/** What screens are told of the outbox. */
export interface Board {
  state: () => OutboxState;
  subscribe: (listener: () => void) => () => void;
  set: (changes: Partial<OutboxState>) => void;
  /** The stored items, but for those whose screen is still waiting for the server's verdict. */
  unsent: () => Promise<Unsent[]>;
  /** The keys of those items. */
  awaited: Set<string>;
  troubles: Map<string, FailureReason>;
  /** Reads the store again, and then has screens reload these topics. Never rejects. */
  refresh: (topics?: readonly Topic[]) => Promise<void>;
  /** The same a little later, so that a long sync does not redraw the screen for every item. */
  refreshSoon: (topics?: readonly Topic[]) => void;
}

export function createBoard(device: Device, onStale: (topics: Topic[]) => void): Board {
  let state: OutboxState = {
    items: undefined,
    marks: new Map(),
    sending: null,
    link: null,
    failure: null,
  };
  const listeners = new Set<() => void>();
  const awaited = new Set<string>();
  const troubles = new Map<string, FailureReason>();
  const stale = new Set<Topic>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function set(changes: Partial<OutboxState>): void {
    state = { ...state, ...changes };
    for (const listener of listeners) listener();
  }

  const unsent = async (): Promise<Unsent[]> =>
    (await device.queue.all()).filter(({ key }) => !awaited.has(key));

  function listed(items: readonly Unsent[]): OutboxItem[] {
    const gate = createGate(device.account().distributionOrganizationId);
    return items.flatMap((item) => {
      const standing = gate.standingOf(item);
      gate.leave(item, standing);
      if (traitsOf(item).isHint && !item.refusal) return [];
      const trouble = troubles.get(item.key) ?? null;
      return { ...item, trouble, standing: standing === 'behind' ? 'waiting' : standing };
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
    troubles,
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
