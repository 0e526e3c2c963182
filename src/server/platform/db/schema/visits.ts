import { sql } from 'drizzle-orm';
import { index, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { VisitOrder } from '../../../../contract/sampling/visits';
import type { Boundary } from '../../../../domain/geometry/boundary';
import { DIVISION_KINDS, type Part } from '../../../../domain/parts/part';
import type { Depth } from '../../../../domain/readings/depth';
import type { Skip } from '../../../../domain/visits';
import { areas } from './areas';
import { createdAt, id, idOf, instant } from './columns';
import { organizationId, userId } from './users';

/**
 * One way in which an area was divided. It is never changed or deleted, because a phone with no
 * signal may be walking it. The latest is the one that a new visit uses.
 */
export const divisions = pgTable(
  'divisions',
  {
    id: id(),
    organizationId: organizationId(),
    areaId: idOf(() => areas.id),
    kind: text({ enum: DIVISION_KINDS }).notNull(),
    grid: jsonb().$type<{ size: number; angle: number }>(),
    /** The outline that was divided. */
    boundary: jsonb().$type<Boundary>().notNull(),
    parts: jsonb().$type<Part[]>().notNull(),
    createdAt: createdAt(),
    replacedAt: instant(),
  },
  (table) => [index().on(table.areaId), index().on(table.organizationId)],
);

/** One walk through an area's parts. Its bags are samples, which all have the date of its start. */
export const visits = pgTable(
  'visits',
  {
    id: id(),
    /** The ids under which colleagues with no signal started the same visit. */
    joinedIds: uuid()
      .array()
      .notNull()
      .default(sql`'{}'`),
    organizationId: organizationId(),
    areaId: idOf(() => areas.id),
    divisionId: idOf(() => divisions.id),
    order: jsonb().$type<VisitOrder>().notNull(),
    depths: jsonb().$type<Depth[]>().notNull(),
    skips: jsonb().$type<Skip[]>().notNull().default([]),
    startedBy: userId(),
    startedAt: instant().notNull(),
    endedAt: instant(),
  },
  (table) => [index().on(table.areaId, table.startedAt)],
);
