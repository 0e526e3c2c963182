import { createHash } from 'node:crypto';
import { eq, sql, type Placeholder, type Query, type SQL } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import type { Database, Queries } from './database';
import { scopeTo, viewerOf } from './scope';
import { VIEWER_IDS, type Viewer } from './visibility';

/** A value that is missing or null stays so, and may therefore decide the shape of the query. */
type Slot<Value> = Value extends undefined ? undefined : Placeholder;
export type Slots<Values> = { [Name in keyof Values]: Slot<Values[Name]> };

type Named = Record<string, unknown>;

interface Prepared<Result> {
  execute: (values: Named) => Promise<Result>;
}

export interface Builder<Result> extends PromiseLike<Result> {
  toSQL: () => Query;
  prepare: (name: string) => Prepared<Result>;
}

/** The Drizzle sessions whose connections lead straight to PostgreSQL, with no pooler between. */
const direct = new WeakSet<object>();

/** Lets PostgreSQL keep the plans of this database's statements, which needs a direct connection. */
export function keepPlans(database: Database): void {
  direct.add(database._.session);
}

/** The name comes from the text, so one name can never stand for two queries. */
function nameOf(builder: Builder<unknown>): string {
  return createHash('sha256').update(builder.toSQL().sql).digest('base64url');
}

const isGiven = (value: unknown): boolean => value !== undefined && value !== null;

/** Drizzle would hand a slot's null to its column's encoder, so a null is part of the query instead. */
function slotsFor(values: Named, prefix = ''): Named {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      isGiven(value) ? sql.placeholder(prefix + name) : value,
    ]),
  );
}

function idsOf(caller: Viewer | undefined, prefix = ''): Named {
  const known = VIEWER_IDS.filter((id) => caller?.[id]);
  return Object.fromEntries(known.map((id) => [prefix + id, caller?.[id]]));
}

const OF_CALLER = 'caller.';

/**
 * A busy query, which is built once for each kind of caller and then only filled in and run.
 * Building a query takes Drizzle longer than running it takes PostgreSQL. `build` must use nothing
 * that varies except its slots.
 */
export function statement<Values extends object, Result>(
  build: (db: Queries, slots: Slots<Values>) => Builder<Result>,
): (db: Queries, values: Values) => Promise<Result> {
  const bySession = new WeakMap<object, Map<string, Prepared<Result>>>();

  function prepare(
    database: Database,
    caller: Viewer | undefined,
    values: Named,
  ): Prepared<Result> {
    const standIn = caller && { ...caller, key: '', ...slotsFor(idsOf(caller), OF_CALLER) };
    const db = standIn ? scopeTo(database, standIn) : database;
    const builder = build(db, slotsFor(values) as Slots<Values>);
    return builder.prepare(direct.has(database._.session) ? nameOf(builder) : '');
  }

  return (db, given) => {
    const database = db as Database;
    const caller = viewerOf(db);
    const values = { ...given, ...idsOf(caller, OF_CALLER) } as Named;
    // An embed's rules follow its scope and its abilities, which no stand-in could take.
    if (caller?.embed)
      return build(db, slotsFor(values) as Slots<Values>)
        .prepare('')
        .execute(values);

    const { session } = database._;
    const shapes = bySession.get(session) ?? new Map<string, Prepared<Result>>();
    const names = Object.entries(values)
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => (value === null ? `${name} null` : name));
    const shape = [caller?.role, ...names].join();
    const prepared = shapes.get(shape) ?? prepare(database, caller, given as Named);
    bySession.set(session, shapes.set(shape, prepared));
    return prepared.execute(values);
  };
}

/**
 * A statement about a list of ids, which is one value however long it is. A list of one is compared
 * with `=`, because PostgreSQL would otherwise plan the query again each time.
 */
export function byIds<Result>(
  build: (db: Queries, among: (column: AnyPgColumn) => SQL) => Builder<Result>,
): (db: Queries, ids: string[]) => Promise<Result> {
  const run = statement((db, { one, many }: Slots<{ one?: string; many?: string[] }>) =>
    build(db, (column) => (one ? eq(column, one) : sql`${column} = any(${many})`)),
  );
  return (db, ids) => run(db, ids.length === 1 ? { one: ids[0] } : { many: ids });
}
