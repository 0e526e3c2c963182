import type { OutboxState, Unsent } from '../client/persistence';
import { infoOf } from './commands';
import type { Device } from './device';
import type { Effect, LocalRecords } from './effects/effect';
import { clientOf, type AnyRecord, type Kind, type Records } from './records';
import { summaryOf } from './summaries';

/** The device's copies as they will be once the outbox is empty. It is worked out, never stored. */
export interface Projection extends Pick<LocalRecords, 'get' | 'of'> {
  /** A record that an item has made or changed. */
  changed: (kind: Kind, id: string) => AnyRecord | undefined;
  /** The records that the server has not got, newest first. */
  made: <K extends Kind>(kind: K) => Records[K][];
  marks: OutboxState['marks'];
  /** The reply that each item is likely to get, by its key. */
  replies: Map<string, object>;
}

/** They bring the rules of outlines, samples and visits, which an empty outbox has no use for. */
export async function loadEffects(): Promise<Map<string, Effect> | undefined> {
  // If the signal went before they came, work is still queued and counted, and shows once it is sent.
  return (await import('./effects').catch(() => undefined))?.EFFECTS;
}

const keyOf = (kind: Kind, id: string): string => `${kind} ${id}`;

/** `fresh` are records that the server has just given, which count even if they could not be kept. */
export async function project(
  { copies, account }: Pick<Device, 'copies' | 'account'>,
  items: readonly Unsent[],
  fresh: readonly [Kind, AnyRecord][] = [],
): Promise<Projection> {
  const seen = new Map(fresh.map(([kind, record]) => [keyOf(kind, record._id), record]));
  const changed = new Map<string, [Kind, AnyRecord]>();
  const lists = new Map<string, Promise<AnyRecord[]>>();
  const marks = new Map<string, 'waiting' | 'refused'>();
  const replies = new Map<string, object>();

  const changedOf = (kind: Kind): AnyRecord[] =>
    [...changed.values()].flatMap(([its, record]) => (its === kind ? record : []));

  const get: LocalRecords['get'] = async (kind, id) => {
    if (!id) return undefined;
    const key = keyOf(kind, id);
    return (changed.get(key)?.[1] ?? seen.get(key) ?? (await copies.get(kind, id))) as never;
  };
  const of: LocalRecords['of'] = async (kind, owner) => {
    const list = lists.get(keyOf(kind, owner)) ?? copies.of(kind, owner);
    lists.set(keyOf(kind, owner), list);
    const untouched = (await list).filter(({ _id }) => !changed.has(keyOf(kind, _id)));
    return [...untouched, ...changedOf(kind).filter((one) => clientOf(one) === owner)] as never;
  };

  const effects = items.length > 0 ? await loadEffects() : undefined;
  for (const item of items) {
    const { isBestEffort } = infoOf(item);
    const put: LocalRecords['put'] = (kind, record) => {
      changed.set(keyOf(kind, record._id), [kind, record]);
      if (kind === 'sample')
        changed.set(keyOf('summary', record._id), [
          'summary',
          summaryOf(record as Records['sample']),
        ]);
      const isRefused = item.refusal !== null || marks.get(record._id) === 'refused';
      if (!isBestEffort) marks.set(record._id, isRefused ? 'refused' : 'waiting');
      return record;
    };
    const records = { account: account(), get, of, put };
    replies.set(item.key, (await effects?.get(item.path)?.(item.input, records, item)) ?? {});
  }

  const newIds = new Set(items.flatMap((item) => infoOf(item).makes));
  return {
    get,
    of,
    marks,
    replies,
    changed: (kind, id) => changed.get(keyOf(kind, id))?.[1],
    made: (kind) =>
      changedOf(kind)
        .filter(({ _id }) => newIds.has(_id))
        .reverse() as never,
  };
}
