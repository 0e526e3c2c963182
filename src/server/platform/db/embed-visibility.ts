import { and, eq, or, sql, type SQL } from 'drizzle-orm';
import type { AnyPgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { EmbedAbility } from '../../../domain/embeds';
import type { EmbedGrant } from '../callers/grant';
import * as t from './schema';

/** An embed's limits, and the key that names it as a caller. */
type Embed = EmbedGrant & { callerKey: string };

/** The rows of one table that lie inside an embed's scope, whoever its owner is. */
type Rule = (embed: Embed) => SQL | undefined;

const nobody: Rule = () => sql`false`;

function through(ours: AnyPgColumn, theirs: AnyPgColumn): Rule {
  return (embed) => {
    const where = and(eq(theirs, ours), embeddedRows(theirs.table, embed));
    return sql`exists (select from ${theirs.table} where ${where})`;
  };
}

function needing(ability: EmbedAbility, rule: Rule): Rule {
  return (embed) => (embed.abilities.includes(ability) ? rule : nobody)(embed);
}

function ofDistributor(column: AnyPgColumn): Rule {
  return ({ scope }) => (scope.distributorId ? eq(column, scope.distributorId) : sql`false`);
}

/** Rows of an organisation. An area's or a folio's scope has only those that its own rule picks. */
function ofFarm(column: AnyPgColumn, narrower: { area?: Rule; folio?: Rule } = {}): Rule {
  return (embed) => {
    const { organizationId, areaId, analysisId } = embed.scope;
    if (analysisId) return (narrower.folio ?? nobody)(embed);
    if (areaId) return (narrower.area ?? nobody)(embed);
    if (organizationId) return eq(column, organizationId);
    return through(column, t.organizations.id)(embed);
  };
}

function is(column: AnyPgColumn, part: 'areaId' | 'analysisId'): Rule {
  return ({ scope }) => eq(column, scope[part]);
}

const PICTURES = [
  t.subsamples.photoId,
  t.samples.kitPhotoId,
  t.logPhotos.fileId,
  t.isolates.imageId,
  t.confrontations.imageId,
  t.assays.imageId,
];

const files: Rule = (embed) =>
  or(
    eq(t.files.embedKey, embed.callerKey),
    ...PICTURES.map((column) => through(t.files.id, column)(embed)),
  );

const ofSample = (column: AnyPgColumn): Rule => through(column, t.samples.id);
const ofRevision = (column: AnyPgColumn): Rule => through(column, t.revisions.id);
const ofProposal = (column: AnyPgColumn): Rule => through(column, t.proposals.id);
const ofProject = (column: AnyPgColumn): Rule => through(column, t.projects.id);

const ofAreaResults = (table: typeof t.latestReadings | typeof t.areaStandings): Rule =>
  needing('results:read', ofFarm(table.organizationId, { area: is(table.areaId, 'areaId') }));

const appliedToArea: Rule = ({ scope }) => {
  const { applicationId, areaId } = t.applicationAreas;
  return sql`exists (select from ${t.applicationAreas}
    where ${applicationId} = ${t.applications.id} and ${areaId} = ${scope.areaId})`;
};

/** The logbook shows every application. A project or a protocol opens only its own. */
const applications: Rule = (embed) =>
  or(
    ...[
      needing('logbook:read', ofFarm(t.applications.organizationId, { area: appliedToArea })),
      needing('projects:read', ofProject(t.applications.projectId)),
      needing('proposals:read', ofProposal(t.applications.proposalId)),
    ].map((rule) => rule(embed)),
  );

/** A table that has no rule here shows an embed nothing. */
const RULES: Partial<Record<keyof typeof t, Rule>> = {
  distributors: ofDistributor(t.distributors.id),
  zones: ofDistributor(t.zones.distributorId),
  products: ofDistributor(t.products.distributorId),
  packages: (embed) =>
    and(
      ofDistributor(t.packages.distributorId)(embed),
      or(
        sql`${t.packages.organizationId} is null`,
        through(t.packages.organizationId, t.organizations.id)(embed),
      ),
    ),
  users: needing('projects:write', ofDistributor(t.users.distributorId)),
  postalPlaces: () => undefined,
  organizations: (embed) =>
    embed.scope.organizationId
      ? eq(t.organizations.id, embed.scope.organizationId)
      : ofDistributor(t.organizations.distributorId)(embed),

  areas: ofFarm(t.areas.organizationId, {
    area: is(t.areas.id, 'areaId'),
    folio: through(t.areas.id, t.samples.areaId),
  }),
  earlierOutlines: needing('fieldwork:write', through(t.earlierOutlines.areaId, t.areas.id)),
  cropCycles: (embed) =>
    (embed.scope.analysisId
      ? through(t.cropCycles.id, t.samples.cropCycleId)
      : through(t.cropCycles.areaId, t.areas.id))(embed),
  logEntries: needing(
    'logbook:read',
    ofFarm(t.logEntries.organizationId, { area: is(t.logEntries.areaId, 'areaId') }),
  ),
  logPhotos: through(t.logPhotos.entryId, t.logEntries.id),

  samples: ofFarm(t.samples.organizationId, {
    area: is(t.samples.areaId, 'areaId'),
    folio: is(t.samples.analysisId, 'analysisId'),
  }),
  subsamples: ofSample(t.subsamples.sampleId),
  divisions: ofFarm(t.divisions.organizationId, {
    area: is(t.divisions.areaId, 'areaId'),
    folio: through(t.divisions.id, t.visits.divisionId),
  }),
  visits: ofFarm(t.visits.organizationId, {
    area: is(t.visits.areaId, 'areaId'),
    folio: through(t.visits.id, t.samples.visitId),
  }),
  shipments: ofFarm(t.shipments.organizationId),
  analyses: ofFarm(t.analyses.organizationId, {
    area: through(t.analyses.id, t.samples.analysisId),
    folio: is(t.analyses.id, 'analysisId'),
  }),
  auditEvents: (embed) =>
    and(
      sql`${t.auditEvents.organizationId} is not null`,
      or(
        and(eq(t.auditEvents.subject, 'sample'), ofSample(t.auditEvents.subjectId)(embed)),
        and(
          eq(t.auditEvents.subject, 'protocol'),
          through(t.auditEvents.subjectId, t.protocols.id)(embed),
        ),
      ),
    ),

  // Not even a laboratory's own embed shows what it has not published.
  revisions: needing('results:read', (embed) =>
    and(sql`${t.revisions.publishedAt} is not null`, ofSample(t.revisions.sampleId)(embed)),
  ),
  readings: needing('results:read', (embed) =>
    and(
      sql`${t.readings.publishedAt} is not null`,
      ofFarm(t.readings.organizationId, {
        area: is(t.readings.areaId, 'areaId'),
        folio: ofRevision(t.readings.revisionId),
      })(embed),
    ),
  ),
  latestReadings: ofAreaResults(t.latestReadings),
  areaStandings: ofAreaResults(t.areaStandings),
  // A public link was made to show results, and advice names people.
  recommendations: (embed) =>
    (embed.isPublicLink
      ? nobody
      : needing(
          'results:read',
          ofFarm(t.recommendations.organizationId, {
            area: is(t.recommendations.areaId, 'areaId'),
            folio: ofSample(t.recommendations.sampleId),
          }),
        ))(embed),
  isolates: ofRevision(t.isolates.revisionId),
  confrontations: through(t.confrontations.isolateId, t.isolates.id),
  assays: ofRevision(t.assays.revisionId),
  aiaSeries: ofRevision(t.aiaSeries.revisionId),

  protocols: ofFarm(t.protocols.organizationId),
  proposals: through(t.proposals.protocolId, t.protocols.id),
  proposalAreas: ofProposal(t.proposalAreas.proposalId),
  doses: ofProposal(t.doses.proposalId),
  projects: ofFarm(t.projects.organizationId),
  projectZones: ofProject(t.projectZones.projectId),
  projectProducts: ofProject(t.projectProducts.projectId),
  projectOutcomes: needing('results:read', ofProject(t.projectOutcomes.projectId)),
  applications,
  applicationAreas: (embed) =>
    and(
      through(t.applicationAreas.applicationId, t.applications.id)(embed),
      through(t.applicationAreas.areaId, t.areas.id)(embed),
    ),
  files,
};

const RULE_BY_TABLE = new Map<unknown, Rule | undefined>(
  Object.entries(t).map(([name, table]) => [table, RULES[name as keyof typeof t]]),
);

export function embeddedRows(table: PgTable, embed: Embed): SQL | undefined {
  return (RULE_BY_TABLE.get(table) ?? nobody)(embed);
}
