import { ApiError, reasonOf } from '../client/api-error';
import type { CallOptions, Connection } from '../client/connection';
import { deleteArea } from '../contract/farms/area-changes';
import { check, type Call, type Topic } from '../contract/toolkit';
import { deleteLogEntry } from '../contract/farms/logbook';
import type { Account } from '../contract/accounts/sessions';
import { newId } from '../domain/ids';
import { createOutboxStore } from './outbox-state';
import { infoOf } from './commands';
import { createCopies } from './copies';
import type { Device } from './device';
import { draftStore } from './drafts';
import { fieldDatabase } from './field-database';
import { watchConnectivity } from './connectivity';
import { namesUnsent } from './overlay';
import { createPacks, mayBeWithdrawal, requestPersistence } from './packs';
import { loadEffects } from './projection';
import { createQueue } from './queue';
import { createReader } from './reader';
import type { Kind } from './records';
import { createSender } from './sender';
import { withoutSubmitted } from './submitted-drafts';
import { createSubmitter } from './submit';
import { joinTabs } from './tabs';
import { TIMING, type Timing } from './timing';
import { itemActions } from './item-actions';

export interface OfflineConnection
  extends Omit<Connection, 'outbox' | 'packs'>, Required<Pick<Connection, 'outbox' | 'packs'>> {
  /** Ends its timers and its sending. What is stored stays. */
  close: () => void;
}

const FIELD_TOPICS: Topic[] = ['areas', 'samples', 'logbook', 'kits'];
/** All that the device may have answered by itself. */
const COPIED_TOPICS: Topic[] = [...FIELD_TOPICS, 'clients', 'catalogue'];
const DELETIONS = new Map<Call, Kind>([
  [deleteArea, 'area'],
  [deleteLogEntry, 'entry'],
]);

/** Gives one user's connection drafts, an outbox, and copies to read from when there is no signal. */
export function workOffline(
  direct: Connection,
  account: () => Account,
  timing: Timing = TIMING,
): OfflineConnection {
  const { userId } = account();
  const listeners = new Set<(topics: readonly Topic[]) => void>();
  const withDatabase = fieldDatabase(userId);
  const queue = createQueue(withDatabase);
  const copies = createCopies(withDatabase, () => account().distributionOrganizationId ?? '');
  const tabs = joinTabs(userId, (topics) => outboxStore.refreshSoon(topics));
  const connectivity = watchConnectivity(direct, timing, () => {
    outboxStore.set({ unreachable: connectivity.failure() });
    if (!connectivity.failure()) void outboxStore.refresh(COPIED_TOPICS);
    void sender.drain();
  });
  const device: Device = {
    direct,
    account,
    withDatabase,
    queue,
    copies,
    connectivity,
    timing,
    withLock: tabs.withLock,
  };

  const tellStale = (topics: readonly Topic[]): void => listeners.forEach((tell) => tell(topics));
  const outboxStore = createOutboxStore(device, tellStale);
  const packs = createPacks(device, () => void changed(COPIED_TOPICS));
  const sender = createSender(device, {
    onFailureCounted: () => outboxStore.refreshSoon(),
    onProgress: (sending) => outboxStore.set({ sending }),
    onOutcome(item, outcome) {
      const { key } = item;
      if (outcome.is === 'delayed') outboxStore.lastErrors.set(key, reasonOf(outcome.error));
      else outboxStore.lastErrors.delete(key);
      const topics = outcome.is === 'delayed' ? [] : (infoOf(item).call?.topics ?? []);
      if (!outboxStore.awaited.has(key)) outboxStore.refreshSoon(topics);
      tabs.broadcast(topics);
      submitter.notify(key, outcome);
      if (outcome.is === 'refused' && mayBeWithdrawal(outcome.refusal.reason))
        void packs.dropWithdrawn();
    },
  });
  const submitter = createSubmitter(device, outboxStore, sender);
  const read = createReader(device, outboxStore.unsent);

  const drafts = withoutSubmitted(draftStore(userId), queue);
  let hasAskedToPersist = false;

  /** Only once, because Firefox would ask the user at each keystroke. */
  function persistOnce(): void {
    if (!hasAskedToPersist) requestPersistence();
    hasAskedToPersist = true;
  }

  function changed(topics: readonly Topic[]): Promise<void> {
    tabs.broadcast(topics);
    return outboxStore.refresh(topics);
  }

  /** A write that only the server can do. */
  async function writeThrough(call: Call, input: object, options: CallOptions): Promise<unknown> {
    try {
      if (namesUnsent(outboxStore.state().items ?? [], input)) throw new ApiError('not_sent_yet');
      const reply = await direct.call(call, input, options);
      await copies.tryToKeep(call, reply, Date.now());
      const deleted = DELETIONS.get(call);
      if (deleted && 'id' in input) await copies.forget(deleted, String(input.id));
      return reply;
    } finally {
      tellStale(call.topics);
    }
  }

  async function dispatch(call: Call, given: unknown, options: CallOptions): Promise<unknown> {
    const { value, faults } = check(call.request, given);
    if (faults) throw new ApiError('invalid_input', undefined, faults);
    const input = value as object;
    if (call.effect === 'read') return read(call, input, options);
    if (!call.queueable) return writeThrough(call, input, options);
    persistOnce();
    const command = { path: call.path, input, key: options.key ?? newId() };
    return submitter.submit(call, command, options).finally(() => changed(call.topics));
  }

  return {
    ...direct,
    drafts: {
      ...drafts,
      read(key) {
        // A form is opening, whose work may have to be shown with no signal.
        void loadEffects();
        return drafts.read(key);
      },
      write(key, draft) {
        persistOnce();
        return drafts.write(key, draft);
      },
    },
    packs,
    outbox: {
      state: outboxStore.state,
      subscribe: outboxStore.subscribe,
      async sync() {
        await Promise.all([outboxStore.refresh(), connectivity.check()]);
        await sender.drain();
        await outboxStore.refresh();
      },
      ...itemActions(device, outboxStore, () =>
        changed(FIELD_TOPICS).then(() => void sender.drain()),
      ),
    },
    call: (call, given, options = {}) =>
      dispatch(call, given, options).catch(async (error: unknown) => {
        if (mayBeWithdrawal(reasonOf(error))) await packs.dropWithdrawn();
        throw error;
      }),
    onStale(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    close() {
      for (const part of [sender, connectivity]) part.stop();
      tabs.close();
    },
  };
}
