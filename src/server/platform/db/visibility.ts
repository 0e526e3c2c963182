import {
  and,
  eq,
  isNotNull,
  isNull,
  notInArray,
  or,
  sql,
  type Placeholder,
  type SQL,
} from 'drizzle-orm';
import type { AnyPgColumn, PgTable } from 'drizzle-orm/pg-core';
import { seesAssignedOnly } from '../../../domain/roles';
import type { Caller } from '../callers/caller';
import { embeddedRows } from './embed-visibility';
import * as t from './schema';

export const VIEWER_IDS = ['userId', 'distributorId', 'organizationId', 'laboratoryId'] as const;
type ViewerId = (typeof VIEWER_IDS)[number];

/** All that the rules may know of a caller. An id can be a slot, so a rule only asks if there is one. */
export type Viewer = Pick<Caller, 'role' | 'key' | 'embed'> & {
  [Id in ViewerId]: Caller[Id] | Placeholder;
};

/** The rows of one table that a caller who is not an administrator may see. */
type Rule = (caller: Viewer) => SQL | undefined;

const nobody: Rule = () => sql`false`;
const everybody: Rule = () => undefined;

/** Rows for which a visible row of another table has `theirs` equal to `ours`. */
function through(ours: AnyPgColumn, theirs: AnyPgColumn, also?: SQL): Rule {
  return (caller) => {
    const where = and(eq(theirs, ours), also, ownRows(theirs.table, caller));
    return sql`exists (select from ${theirs.table} where ${where})`;
  };
}

function anyOf(...rules: Rule[]): Rule {
  return (caller) => or(...rules.map((rule) => rule(caller) ?? sql`true`));
}

function owned(column: AnyPgColumn, owner: ViewerId): Rule {
  return (caller) => (caller[owner] ? eq(column, caller[owner]) : sql`false`);
}

function bySide(rules: { farms: Rule; laboratory?: Rule }): Rule {
  return (caller) => (caller.laboratoryId ? (rules.laboratory ?? nobody) : rules.farms)(caller);
}

/** Rows of the organisations that the caller works with. A laboratory works with none. */
function ofFarm(column: AnyPgColumn, laboratory?: Rule): Rule {
  const farms: Rule = (caller) =>
    caller.organizationId
      ? eq(column, caller.organizationId)
      : through(column, t.organizations.id)(caller);
  return bySide({ farms, laboratory });
}

/** A distributor's catalogue, which its staff and its clients' users both read. */
const ofDistributor = (column: AnyPgColumn): Rule => owned(column, 'distributorId');

const farmOrganizations: Rule = (caller) => {
  if (caller.organizationId) return eq(t.organizations.id, caller.organizationId);
  const { userId, organizationId } = t.assignments;
  const assigned = and(eq(organizationId, t.organizations.id), eq(userId, caller.userId));
  return and(
    ofDistributor(t.organizations.distributorId)(caller),
    seesAssignedOnly(caller.role)
      ? sql`exists (select from ${t.assignments} where ${assigned})`
      : undefined,
    caller.role === 'ADMIN_SAMPLER' ? eq(t.organizations.kind, 'client') : undefined,
  );
};

const routedSamples: Rule = (caller) =>
  and(
    owned(t.samples.laboratoryId, 'laboratoryId')(caller),
    notInArray(t.samples.status, ['NOT_STARTED', 'IN_PROGRESS', 'CANCELLED']),
  );

/** Rows of the caller's distributor that are for all its clients, or for one that the caller sees. */
function offered(table: typeof t.kits | typeof t.packages): Rule {
  return (caller) =>
    and(
      ofDistributor(table.distributorId)(caller),
      or(isNull(table.organizationId), ofFarm(table.organizationId)(caller)),
    );
}

/** A farm sees only the kits that were handed to it. */
const farmKits: Rule = (caller) =>
  caller.organizationId
    ? eq(t.kits.organizationId, caller.organizationId)
    : offered(t.kits)(caller);

const colleagues: Rule = (caller) => {
  if (caller.laboratoryId) return eq(t.users.laboratoryId, caller.laboratoryId);
  const farmUsers = ofFarm(t.users.organizationId)(caller);
  return caller.organizationId
    ? farmUsers
    : or(farmUsers, ofDistributor(t.users.distributorId)(caller));
};

/** The keys of those who work where the caller does. A distributor's clients keep their own. */
const keysOfHome: Rule = (caller) => {
  const home = caller.laboratoryId ?? caller.organizationId ?? caller.distributorId;
  const { id, laboratoryId, organizationId, distributorId } = t.users;
  const sameHome = sql`coalesce(${laboratoryId}, ${organizationId}, ${distributorId}) = ${home}`;
  return sql`exists (select from ${t.users} where ${eq(id, t.embedKeys.ownerId)} and ${sameHome})`;
};

const kitEvents = through(t.auditEvents.subjectId, t.kits.id, eq(t.auditEvents.subject, 'kit'));

/** Callers choose a sample's id, so another kind of record, or another farm's deleted one, can share it. */
const sampleEvents = through(
  t.auditEvents.subjectId,
  t.samples.id,
  and(
    eq(t.auditEvents.subject, 'sample'),
    or(
      isNull(t.auditEvents.organizationId),
      eq(t.auditEvents.organizationId, t.samples.organizationId),
    ),
  ),
);

/** What was done to a distributor's own staff, offer and kits is for its general manager. */
const distributorsEvents: Rule = (caller) =>
  (caller.role === 'GEN_MANAGER'
    ? anyOf(ofDistributor(t.auditEvents.distributorId), kitEvents)
    : nobody)(caller);

/** A new table must be given a rule here before the project compiles. */
const RULES: Record<keyof typeof t, Rule> = {
  laboratories: bySide({ farms: everybody, laboratory: owned(t.laboratories.id, 'laboratoryId') }),
  distributors: ofDistributor(t.distributors.id),
  zones: ofDistributor(t.zones.distributorId),
  organizations: bySide({
    farms: farmOrganizations,
    laboratory: owned(t.organizations.laboratoryId, 'laboratoryId'),
  }),
  users: colleagues,
  memberships: owned(t.memberships.userId, 'userId'),
  assignments: ofFarm(t.assignments.organizationId),
  favourites: owned(t.favourites.userId, 'userId'),

  areas: ofFarm(t.areas.organizationId, through(t.areas.id, t.samples.areaId)),
  earlierOutlines: bySide({ farms: through(t.earlierOutlines.areaId, t.areas.id) }),
  cropCycles: bySide({
    farms: through(t.cropCycles.areaId, t.areas.id),
    laboratory: through(t.cropCycles.id, t.samples.cropCycleId),
  }),
  logEntries: ofFarm(t.logEntries.organizationId),
  logPhotos: through(t.logPhotos.entryId, t.logEntries.id),

  kits: bySide({ farms: farmKits, laboratory: owned(t.kits.laboratoryId, 'laboratoryId') }),
  packages: offered(t.packages),
  samples: ofFarm(t.samples.organizationId, routedSamples),
  subsamples: through(t.subsamples.sampleId, t.samples.id),
  divisions: ofFarm(t.divisions.organizationId, through(t.divisions.id, t.visits.divisionId)),
  visits: ofFarm(t.visits.organizationId, through(t.visits.id, t.samples.visitId)),
  shipments: ofFarm(t.shipments.organizationId),
  analyses: ofFarm(t.analyses.organizationId, owned(t.analyses.laboratoryId, 'laboratoryId')),

  // Nothing unpublished leaves the laboratory.
  revisions: (caller) =>
    and(
      through(t.revisions.sampleId, t.samples.id)(caller),
      caller.laboratoryId ? undefined : isNotNull(t.revisions.publishedAt),
    ),
  readings: bySide({
    farms: (caller) =>
      and(ofFarm(t.readings.organizationId)(caller), isNotNull(t.readings.publishedAt)),
    laboratory: through(t.readings.revisionId, t.revisions.id),
  }),
  latestReadings: ofFarm(t.latestReadings.organizationId),
  areaStandings: ofFarm(t.areaStandings.organizationId),
  recommendations: ofFarm(t.recommendations.organizationId),
  resultRequests: ofFarm(t.resultRequests.organizationId),
  // A distributor's wording is its staff's until one of them signs it.
  adviceTexts: (caller) =>
    (caller.organizationId ? nobody : ofDistributor(t.adviceTexts.distributorId))(caller),
  tableFeeds: owned(t.tableFeeds.ownerId, 'userId'),
  historyImports: ofFarm(t.historyImports.organizationId),
  isolates: through(t.isolates.revisionId, t.revisions.id),
  confrontations: through(t.confrontations.isolateId, t.isolates.id),
  assays: through(t.assays.revisionId, t.revisions.id),
  aiaSeries: through(t.aiaSeries.revisionId, t.revisions.id),
  labTests: owned(t.labTests.laboratoryId, 'laboratoryId'),
  sheetMappings: owned(t.sheetMappings.laboratoryId, 'laboratoryId'),
  letterheads: owned(t.letterheads.laboratoryId, 'laboratoryId'),
  runs: owned(t.runs.laboratoryId, 'laboratoryId'),
  runResults: through(t.runResults.runId, t.runs.id),
  reportLinks: bySide({
    farms: nobody,
    laboratory: through(t.reportLinks.analysisId, t.analyses.id),
  }),

  products: ofDistributor(t.products.distributorId),
  protocols: ofFarm(t.protocols.organizationId),
  proposals: through(t.proposals.protocolId, t.protocols.id),
  proposalAreas: through(t.proposalAreas.proposalId, t.proposals.id),
  doses: through(t.doses.proposalId, t.proposals.id),
  projects: ofFarm(t.projects.organizationId),
  projectZones: through(t.projectZones.projectId, t.projects.id),
  projectProducts: through(t.projectProducts.projectId, t.projects.id),
  projectOutcomes: through(t.projectOutcomes.projectId, t.projects.id),
  applications: ofFarm(t.applications.organizationId),
  applicationAreas: through(t.applicationAreas.applicationId, t.applications.id),

  files: anyOf(
    owned(t.files.uploadedBy, 'userId'),
    through(t.files.id, t.subsamples.photoId),
    through(t.files.id, t.samples.kitPhotoId),
    through(t.files.id, t.logPhotos.fileId),
    through(t.files.id, t.isolates.imageId),
    through(t.files.id, t.confrontations.imageId),
    through(t.files.id, t.assays.imageId),
    bySide({
      farms: nobody,
      laboratory: anyOf(
        through(t.files.id, t.runs.fileId),
        through(t.files.id, t.letterheads.logoId),
      ),
    }),
  ),
  auditEvents: bySide({
    farms: anyOf(ofFarm(t.auditEvents.organizationId), distributorsEvents),
    laboratory: anyOf(sampleEvents, kitEvents, owned(t.auditEvents.laboratoryId, 'laboratoryId')),
  }),
  postalPlaces: everybody,

  sessions: owned(t.sessions.userId, 'userId'),
  notifications: owned(t.notifications.userId, 'userId'),
  pushSubscriptions: owned(t.pushSubscriptions.userId, 'userId'),
  embedKeys: keysOfHome,
  webhooks: through(t.webhooks.keyId, t.embedKeys.id),
  webhookDeliveries: through(t.webhookDeliveries.keyId, t.embedKeys.id),
  publicLinks: bySide({ farms: through(t.publicLinks.areaId, t.areas.id) }),
  sessionTokens: nobody,
  passwordLinks: nobody,
  embedTokens: nobody,
  rateLimits: nobody,
  idempotencyKeys: nobody,
  looseBytes: nobody,
  mailQueue: nobody,
  pushQueue: nobody,
  webhookQueue: nobody,
  webhookSecrets: nobody,
  installation: nobody,
};

const RULE_BY_TABLE = new Map<unknown, Rule>(
  Object.entries(t).map(([name, table]) => [table, RULES[name as keyof typeof t]]),
);

function ownRows(table: PgTable, caller: Viewer): SQL | undefined {
  const rule = RULE_BY_TABLE.get(table);
  if (!rule) throw new Error('A scoped query must start from a table of the schema, not an alias');
  return caller.role === 'ADMIN' ? undefined : rule(caller);
}

/** An embed sees what its owner sees and its scope holds too. */
export function visibleRows(table: PgTable, caller: Viewer): SQL | undefined {
  const own = ownRows(table, caller);
  const embed = caller.embed && { ...caller.embed, callerKey: caller.key };
  return embed ? and(own, embeddedRows(table, embed)) : own;
}
