import { and, is, sql, type SQL } from 'drizzle-orm';
import {
  PgDatabase,
  PgDialect,
  PgTable,
  type PgDeleteConfig,
  type PgQueryResultHKT,
  type PgSelectConfig,
  type PgUpdateConfig,
} from 'drizzle-orm/pg-core';
import { CASING, type Database, type Queries } from './database';
import { visibleRows, type Viewer } from './visibility';

/** Holds the cache of column names, which every request's dialect shares. */
const shared = new PgDialect({ casing: CASING });

class ScopedDialect extends PgDialect {
  constructor(private readonly caller: Viewer) {
    super();
    Object.assign(this, shared);
  }

  private narrow<Config extends { table: unknown; where?: SQL | undefined }>(
    config: Config,
  ): Config {
    // Anything else is a subquery, which was narrowed when it was built.
    if (!is(config.table, PgTable)) return config;
    // The brackets keep an `or` in a handler's own SQL from escaping the rule.
    const own = config.where && sql`(${config.where})`;
    return { ...config, where: and(visibleRows(config.table, this.caller), own) };
  }

  override buildSelectQuery(config: PgSelectConfig): SQL {
    return super.buildSelectQuery(this.narrow(config));
  }

  override buildUpdateQuery(config: PgUpdateConfig): SQL {
    return super.buildUpdateQuery(this.narrow(config));
  }

  override buildDeleteQuery(config: PgDeleteConfig): SQL {
    return super.buildDeleteQuery(this.narrow(config));
  }
}

class ScopedDatabase extends PgDatabase<PgQueryResultHKT> {
  constructor(
    database: Database,
    readonly viewer: Viewer,
  ) {
    super(new ScopedDialect(viewer), database._.session, undefined);
  }
}

/**
 * The database as one caller may see it. Every select, update and delete built on it is narrowed to
 * the caller's rows of the table that it starts from, so a handler cannot forget the tenant check.
 * Joined tables are not narrowed: join only along a foreign key from a visible row. An insert is not
 * checked: load its parents first.
 */
export function scopeTo(database: Database, caller: Viewer): Queries {
  return new ScopedDatabase(database, caller);
}

export function viewerOf(db: Queries): Viewer | undefined {
  return db instanceof ScopedDatabase ? db.viewer : undefined;
}
