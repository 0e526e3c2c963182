import { is, Param, Placeholder, sql, type Query } from 'drizzle-orm';
import type { SelectedFieldsOrdered } from 'drizzle-orm/pg-core';
import type { Database, Queries } from './database';
import { rowReader } from './row-reader';
import { scopeTo, viewerOf } from './scope';
import { VIEWER_IDS, type Viewer } from './visibility';

/** A value that is missing stays so, and may therefore decide the shape of the query. */
type Slot<Value> = Value extends undefined ? undefined : Placeholder;
export type Slots<Values> = { [Name in keyof Values]: Slot<Values[Name]> };

export interface Builder<Result> extends PromiseLike<Result> {
  prepare: (name: string) => unknown;
}

type Source = Record<string, unknown>;

interface Compiled {
  text: string;
  parameters: ((values: Source, caller?: Viewer) => unknown)[];
  readRows?: (rows: unknown[][]) => unknown[];
}

const MAX_SHAPES = 200;
const OF_CALLER = 'caller.';

/** A caller of the same role and home, whose ids are left to be filled in. */
function standInFor(caller: Viewer): Viewer {
  const ids = VIEWER_IDS.map((id) => [id, caller[id] && sql.placeholder(OF_CALLER + id)]);
  return { role: caller.role, key: '', ...Object.fromEntries(ids) } as Viewer;
}

function shapeOf(caller: Viewer | undefined, values: Source): string {
  let shape = caller ? `${caller.role} ${VIEWER_IDS.filter((id) => caller[id]).join()}:` : ':';
  for (const name in values) if (values[name] !== undefined) shape += ` ${name}`;
  return shape;
}

function slotsFor(values: Source): Source {
  const given = Object.keys(values).filter((name) => values[name] !== undefined);
  return Object.fromEntries(given.map((name) => [name, sql.placeholder(name)]));
}

function parameterOf(parameter: unknown): Compiled['parameters'][number] {
  if (is(parameter, Param) && is(parameter.value, Placeholder)) {
    const { encoder, value } = parameter;
    const { name } = value as Placeholder;
    return (values) => (values[name] === null ? null : encoder.mapToDriverValue(values[name]));
  }
  if (!is(parameter, Placeholder)) return () => parameter;
  const { name } = parameter;
  const id = VIEWER_IDS.find((known) => name === OF_CALLER + known);
  return id ? (_values, caller) => caller?.[id] : (values) => values[name];
}

function compile(builder: Builder<unknown>): Compiled {
  const prepared = builder.prepare('') as { getQuery: () => Query; fields?: SelectedFieldsOrdered };
  const { sql: text, params } = prepared.getQuery();
  const read = prepared.fields && rowReader(prepared.fields);
  return {
    text,
    parameters: params.map(parameterOf),
    readRows: read && ((rows) => rows.map((row) => read(row))),
  };
}

/**
 * A query that is built once for each kind of caller, and from then on only filled in and run, on
 * whichever database or transaction it is given. Building a query costs Drizzle more than running
 * it costs PostgreSQL. `build` must use nothing that varies but its slots.
 */
export function statement<Values extends object, Result>(
  build: (db: Queries, slots: Slots<Values>) => Builder<Result>,
): (db: Queries, values: Values) => Promise<Result> {
  const shapes = new Map<string, Compiled>();

  function compiledFor(db: Queries, caller: Viewer | undefined, values: Source): Compiled {
    const buildOn = (on: Queries): Compiled =>
      compile(build(on, slotsFor(values) as Slots<Values>));
    // An embed's rules follow its scope and its abilities, which no stand-in could take.
    if (caller?.embed) return buildOn(db);
    const shape = shapeOf(caller, values);
    const known = shapes.get(shape);
    if (known) return known;
    const compiled = buildOn(caller ? scopeTo(db as Database, standInFor(caller)) : db);
    if (shapes.size < MAX_SHAPES) shapes.set(shape, compiled);
    return compiled;
  }

  return (db, values) => {
    const caller = viewerOf(db);
    const { text, parameters, readRows } = compiledFor(db, caller, values as Source);
    const query = { sql: text, params: parameters.map((fill) => fill(values as Source, caller)) };
    const { session } = (db as Database)._;
    const prepared = session.prepareQuery(query, undefined, undefined, true, readRows);
    return prepared.execute() as Promise<Result>;
  };
}
