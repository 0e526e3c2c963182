import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  doublePrecision,
  index,
  integer,
  jsonb,
  numeric,
  pgTable,
  primaryKey,
  text,
  unique,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import type { TermsChange, TreatmentTarget } from '../../../../domain/proposals';
import { PROTOCOL_STATUSES } from '../../../../domain/protocol-status';
import { COMPOSITIONS } from '../../../../domain/samples';
import { areas } from './areas';
import { createdAt, id, idOf, instant, oneOf, partOf, prose, words } from './columns';
import { distributors } from './tenants';
import { organizationId, userId } from './users';

/** A distributor's catalogue of products and strains. */
export const products = pgTable(
  'products',
  {
    id: id(),
    distributorId: idOf(() => distributors.id),
    name: text().notNull(),
    bioactiveBank: prose(),
    composition: text({ enum: COMPOSITIONS }).notNull(),
    archivedAt: instant(),
  },
  (table) => [unique().on(table.distributorId, table.name)],
);

/** A treatment protocol: the wire's `profitVersion`. Its versions are proposals. */
export const protocols = pgTable(
  'protocols',
  {
    id: id(),
    organizationId: organizationId(),
    code: text().notNull().unique(),
    name: text().notNull(),
    search: text().notNull(),
    status: text({ enum: PROTOCOL_STATUSES }).notNull(),
    /** Of a tonne of the crop, in the accepted version's currency. */
    cropPrice: doublePrecision(),
    createdBy: userId(),
    createdAt: createdAt(),
  },
  (table) => [
    oneOf('protocols_status', table.status, PROTOCOL_STATUSES),
    index().on(table.organizationId, table.createdAt),
  ],
);

export const proposals = pgTable(
  'proposals',
  {
    id: id(),
    protocolId: idOf(() => protocols.id),
    number: integer().notNull(),
    crops: words(),
    targets: words<TreatmentTarget>(),
    objective: prose(),
    notes: prose(),
    months: integer().notNull(),
    /** Per hectare, in hundredths of the currency. */
    priceCents: bigint({ mode: 'number' }),
    currency: text().notNull().default('MXN'),
    termsChange: jsonb().$type<TermsChange>(),
    /** Its terms changed after the protocol was presented. */
    mustBePresented: boolean().notNull().default(false),
    acceptedAt: instant(),
    revision: integer().notNull().default(1),
    createdAt: createdAt(),
  },
  (table) => [
    unique().on(table.protocolId, table.number),
    uniqueIndex('proposals_one_accepted')
      .on(table.protocolId)
      .where(sql`${table.acceptedAt} is not null`),
  ],
);

const proposalId = () => partOf(() => proposals.id);

export const proposalAreas = pgTable(
  'proposal_areas',
  {
    proposalId: proposalId(),
    areaId: idOf(() => areas.id),
    /** As priced: redrawing the area does not change a proposal. */
    hectares: doublePrecision().notNull(),
  },
  (table) => [primaryKey({ columns: [table.proposalId, table.areaId] }), index().on(table.areaId)],
);

export const doses = pgTable(
  'doses',
  {
    proposalId: proposalId(),
    month: integer().notNull(),
    week: integer().notNull(),
    productId: idOf(() => products.id),
    /** Litres or kilograms per hectare. */
    dose: numeric({ precision: 12, scale: 3, mode: 'number' }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.proposalId, table.month, table.week, table.productId] }),
  ],
);
