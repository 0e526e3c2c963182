import type { Area } from '../contract/farms/areas';
import type { Call } from '../contract/toolkit';
import { commit } from './database';
import type { Copy, FieldDatabase } from './field-database';
import { clientOf, recordsIn, type Kind, type Records } from './records';
import { latestSummaries } from './summaries';

/** The server's records as this device last saw them. They never hold unsent changes. */
export interface Copies {
  get: <K extends Kind>(kind: K, id: string) => Promise<Records[K] | undefined>;
  /** A client's records, or a distributor's clients. Summaries include those of whole samples. */
  of: <K extends Kind>(kind: K, owner: string) => Promise<Records[K][]>;
  /** Keeps the records in a reply. Rejects if they cannot be kept. */
  keep: (call: Call, reply: unknown, askedAt: number) => Promise<void>;
  /** The same, where a reply is of use even if it cannot be kept. */
  tryToKeep: Copies['keep'];
  forget: (kind: Kind, id: string) => Promise<void>;
  /** Forgets an owner's records that have not been seen since then: a whole list has left them out. */
  prune: (kind: Kind, owner: string, since: number) => Promise<void>;
  /** Anything else that is kept, under one of the keys in `cache-keys.ts`. */
  cached: (key: string) => Promise<unknown>;
  setCached: (key: string, value: unknown) => Promise<void>;
  /** Notes kits that the server has taken, which lists that were kept earlier still offer. */
  markKitsUsed: (codes: readonly string[], freed: readonly string[]) => Promise<void>;
  usedKits: () => Promise<string[]>;
}

const USED_KITS = 'used kits';
const MAX_USED_KITS = 2000;

const ignore = (): undefined => undefined;

/** A stamp in the future comes from a clock that has been put back, and proves nothing. */
const isNewer = ({ at }: Copy, than: number): boolean => at > than && at <= Date.now();

/** A list gives only an area's latest cycle, which is no reason to forget the earlier ones. */
function withHistory(area: Area, { cropCycles: known }: Area): Area {
  const earlier = known.filter(({ _id }) => !area.cropCycles.some((cycle) => cycle._id === _id));
  return area.cropCycles.length === 1
    ? { ...area, cropCycles: [...earlier, ...area.cropCycles] }
    : area;
}

export function createCopies(withDatabase: FieldDatabase, distributorId: () => string): Copies {
  const keep: Copies['keep'] = async (call, reply, at) => {
    const found = recordsIn(call, reply);
    if (found.length === 0) return;
    await withDatabase((db) => {
      const tx = db.transaction('copies', 'readwrite');
      const keepOne = async ([kind, fresh]: (typeof found)[number]): Promise<void> => {
        const old = await tx.store.get([kind, fresh._id]);
        if (old && isNewer(old, at)) return;
        const record =
          old && kind === 'area' ? withHistory(fresh as Area, old.record as Area) : fresh;
        const owner = clientOf(fresh) ?? distributorId();
        await tx.store.put({ kind, id: fresh._id, owner, at, record });
      };
      return commit(tx, () => Promise.all(found.map(keepOne)));
    });
  };

  const copiesOf = (kind: Kind, owner: string): Promise<Copy[]> =>
    withDatabase((db) => db.getAllFromIndex('copies', 'owner', [kind, owner]));
  const cached: Copies['cached'] = (key) => withDatabase((db) => db.get('notes', key));
  const setCached: Copies['setCached'] = (key, value) =>
    withDatabase(async (db) => void (await db.put('notes', value, key)));
  const usedKits = async (): Promise<string[]> => ((await cached(USED_KITS)) ?? []) as string[];

  return {
    get: async (kind, id) =>
      (await withDatabase((db) => db.get('copies', [kind, id])))?.record as never,
    async of(kind, owner) {
      const copies = await copiesOf(kind, owner);
      if (kind !== 'summary') return copies.map(({ record }) => record as never);
      return latestSummaries([...copies, ...(await copiesOf('sample', owner))]) as never;
    },
    keep,
    tryToKeep: (...args) => keep(...args).catch(ignore),
    forget: (kind, id) => withDatabase((db) => db.delete('copies', [kind, id])).catch(ignore),
    prune: (kind, owner, since) =>
      withDatabase((db) => {
        const tx = db.transaction('copies', 'readwrite');
        return commit(tx, async () => {
          const copies = await tx.store.index('owner').getAll([kind, owner]);
          const gone = copies.filter(({ at }) => at < since);
          await Promise.all(gone.map(({ id }) => tx.store.delete([kind, id])));
        });
      }),
    cached,
    setCached,
    usedKits,
    async markKitsUsed(codes, freed) {
      if (codes.length + freed.length === 0) return;
      await usedKits()
        .then((used) => [...used, ...codes].filter((code) => !freed.includes(code)))
        .then((used) => setCached(USED_KITS, used.slice(-MAX_USED_KITS)))
        .catch(ignore);
    },
  };
}
