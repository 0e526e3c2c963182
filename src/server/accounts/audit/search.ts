/**
 * An event matches by its own words, or by what its record, its actor or its client is called now.
 * A common word fills its page from the newest events, and any other is looked up in indexes, so
 * neither reads the whole trail.
 */
import { and, desc, eq, like, or, sql, type SQL } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import { PAGE_SIZE } from '../../../contract/toolkit';
import type { AuditSubject } from '../../../domain/audit';
import type { Queries } from '../../platform/db/database';
import * as t from '../../platform/db/schema';
import { foldedText } from '../../platform/db/schema/columns';
import { EVENT_WORDS, HAS_WORDS, USER_NAME } from '../../platform/db/schema/indexed';
import { containing, folded, foldedContaining, patternOf } from '../../platform/db/search';
import { isOwnedBy, namedRecords, NAMES } from './subjects';

const events = t.auditEvents;

export const NEWEST_FIRST = [desc(events.at), desc(events.position)];

/** A word is common if one in so many of the newest events has it. */
const COMMON = 20;

interface Search {
  words: string;
  /** What else the events must meet. */
  filter: SQL | undefined;
  /** How many of the newest matches are wanted. */
  count: number;
}

function isCalled(subject: AuditSubject, recordId: SQL, words: string): SQL {
  const [id, name, owner] = NAMES[subject];
  const isTheRecord = and(eq(id, recordId), owner && isOwnedBy(owner, sql`newest`));
  return sql`(select ${foldedContaining(folded(name), words)} from ${id.table} where ${isTheRecord})`;
}

/** Looks up each event's names in turn, and stops when it has enough. */
function amongNewest(db: Queries, { words, filter, count }: Search): SQL {
  const newest = db
    .select()
    .from(events)
    .where(filter)
    .orderBy(...NEWEST_FIRST)
    .limit(count * COMMON);
  const subjects = (Object.keys(NAMES) as AuditSubject[]).map(
    (subject) => sql`when ${subject} then ${isCalled(subject, sql`newest.subject_id`, words)}`,
  );
  const matches = or(
    and(HAS_WORDS, foldedContaining(EVENT_WORDS, words)),
    isCalled('user', sql`newest.actor_id`, words),
    isCalled('organization', sql`newest.organization_id`, words),
    sql`case newest.subject ${sql.join(subjects, sql` `)} end`,
  );
  return sql`select id from ${newest} as newest where ${matches}
    order by at desc, position desc limit ${count}`;
}

/** A sample's name joins three with a dot between, so one of them holds the longest piece of the words. */
function samplesHolding(words: string): SQL {
  const [piece = ''] = words
    .split('·')
    .map((part) => part.trim())
    .sort((a, b) => b.length - a.length);
  const pattern = patternOf(piece) ?? '%';
  const { id, areaId, kitId, fieldName } = t.samples;
  return sql`${id} = any(array(
    select ${id} from ${t.samples}
      where ${areaId} = any(array(select ${t.areas.id} from ${t.areas} where ${like(t.areas.search, pattern)}))
    union select ${id} from ${t.samples}
      where ${kitId} = any(array(select ${t.kits.id} from ${t.kits} where ${like(t.kits.code, pattern)}))
    union select ${id} from ${t.samples}
      where ${fieldName} <> '' and ${foldedContaining(foldedText(fieldName), piece) ?? sql`true`}))`;
}

/** For the kinds of record that grow with the trail: a quick test that every match passes. */
const SHORTLISTS: Partial<Record<AuditSubject, (words: string) => SQL | undefined>> = {
  user: (words) => foldedContaining(USER_NAME, words),
  organization: (words) => containing(t.organizations.search, words),
  area: (words) => containing(t.areas.search, words),
  sample: samplesHolding,
  kit: (words) => containing(t.kits.code, words),
  protocol: (words) => containing(t.protocols.search, words),
  project: (words) => containing(t.projects.search, words),
  // An entry is called by its date.
  log: (words) => (/^\d{0,4}(-\d{0,2}){0,2}$/.test(words) ? undefined : sql`false`),
};

/** Finds the records first, and then the newest events of each. */
function byIndexes(db: Queries, { words, filter, count }: Search): SQL {
  const named = namedRecords((subject, _id, name) =>
    and(SHORTLISTS[subject]?.(words), foldedContaining(folded(name), words)),
  );
  const eventsWhere = (where: SQL | undefined) =>
    db
      .select({ id: events.id, at: events.at, position: events.position })
      .from(events)
      .where(and(where, filter));
  const naming = (column: AnyPgColumn, subject: AnyPgColumn | AuditSubject): SQL => {
    const isNamed = and(
      eq(column, sql`named.id`),
      sql`named.subject = ${subject}`,
      isOwnedBy(sql`named.owner`, sql`${events}`),
    );
    const newest = eventsWhere(isNamed)
      .orderBy(...NEWEST_FIRST)
      .limit(count);
    return sql`select found.* from named, lateral ${newest} as found`;
  };
  // With no order of its own, which would tempt the planner to walk the whole trail in that order.
  const worded = eventsWhere(and(HAS_WORDS, foldedContaining(EVENT_WORDS, words)));
  return sql`with named as materialized (${named})
    select id from (
      ${naming(events.subjectId, events.subject)}
      union ${naming(events.actorId, 'user')}
      union ${naming(events.organizationId, 'organization')}
      union ${worded}
    ) as matches order by at desc, position desc limit ${count}`;
}

/** The ids of one page of the events that match. */
export async function searchEvents(
  db: Queries,
  words: string,
  filter: SQL | undefined,
  page = 0,
): Promise<string[]> {
  const search = { words, filter, count: (page + 1) * PAGE_SIZE };
  async function idsOf(query: SQL): Promise<string[]> {
    const rows = await db.select({ id: sql<string>`id` }).from(sql`(${query}) as matching`);
    return rows.map(({ id }) => id);
  }
  const recent = await idsOf(amongNewest(db, search));
  const ids = recent.length === search.count ? recent : await idsOf(byIndexes(db, search));
  return ids.slice(page * PAGE_SIZE);
}
