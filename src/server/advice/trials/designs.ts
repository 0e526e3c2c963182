/** A project and a protocol, each as the design of a trial. */
import { and, eq, isNotNull, max, type SQL } from 'drizzle-orm';
import { addDays, addMonths, dayIn } from '../../../domain/dates';
import { LEAD_DAYS, type Side, type Zone } from '../../../domain/trials/model';
import type { Prices } from '../../../domain/trials/worth';
import type { Database } from '../../platform/db/database';
import { only, type Row } from '../../platform/db/rows';
import {
  applications,
  areas,
  auditEvents,
  projectZones,
  proposalAreas,
  proposals,
  samples,
  type projects,
  type protocols,
} from '../../platform/db/schema';
import { Refusal } from '../../platform/http/refusal';
import { dayAtField, type Span } from './days';

export interface Design extends Span {
  /** The project's or the protocol's. */
  id: string;
  organizationId: string;
  code: string;
  name: string;
  objective: string;
  crops: string[];
  sideNames: Record<Side, string>;
  zones: Zone[];
  prices: Prices;
  ownApplications: SQL;
  ownRounds: SQL;
}

/** When a project or a protocol last took this status. */
export async function movedAt(
  unscoped: Database,
  { id, organizationId }: { id: string; organizationId: string },
  status: string,
): Promise<Date | null> {
  const moves = and(
    eq(auditEvents.subjectId, id),
    eq(auditEvents.organizationId, organizationId),
    eq(auditEvents.toStatus, status),
  );
  return only(
    await unscoped
      .select({ at: max(auditEvents.at) })
      .from(auditEvents)
      .where(moves),
  ).at;
}

export async function designOfProject(
  unscoped: Database,
  project: Row<typeof projects>,
): Promise<Design> {
  const { id, organizationId, name, objective, cropPrice, cost, currency } = project;
  const zones = await unscoped
    .select({ _id: areas.id, name: areas.name, contrast: projectZones.contrast })
    .from(projectZones)
    .innerJoin(areas, eq(areas.id, projectZones.areaId))
    .where(eq(projectZones.projectId, id))
    .orderBy(areas.sortKey, areas.id);
  return {
    ...{ id, organizationId, name, objective, code: project.metagenomicId, crops: [project.crop] },
    from: addDays(project.samplingStartDate ?? dayIn(project.createdAt, 'UTC'), -LEAD_DAYS),
    to: project.endDate,
    sideNames: { main: project.mainContrastName, control: project.secondaryContrastName },
    zones: zones.map(({ contrast, ...zone }) => ({
      ...zone,
      side: contrast === 'main' ? 'main' : 'control',
    })),
    prices: { cropPrice, cost, currency },
    ownApplications: eq(applications.projectId, id),
    ownRounds: eq(samples.projectId, id),
  };
}

/** It ends a month after its last round was due, or with its last sample, and at the latest when it is finished. */
export async function designOfProtocol(
  unscoped: Database,
  protocol: Row<typeof protocols>,
): Promise<Design> {
  const { id, organizationId, code, name, cropPrice } = protocol;
  const [version] = await unscoped
    .select()
    .from(proposals)
    .where(and(eq(proposals.protocolId, id), isNotNull(proposals.acceptedAt)));
  if (!version?.acceptedAt) throw new Refusal('wrong_status');
  const { objective, crops, months, priceCents, currency } = version;
  const zones = await unscoped
    .select({ _id: areas.id, name: areas.name })
    .from(proposalAreas)
    .innerJoin(areas, eq(areas.id, proposalAreas.areaId))
    .where(eq(proposalAreas.proposalId, version.id))
    .orderBy(areas.sortKey, areas.id);
  const ownRounds = eq(samples.proposalId, version.id);
  const { lastTaken } = only(
    await unscoped
      .select({ lastTaken: max(dayAtField(samples.takenAt)) })
      .from(samples)
      .innerJoin(areas, eq(areas.id, samples.areaId))
      .where(ownRounds),
  );
  const start = dayIn(version.acceptedAt, 'UTC');
  const finishedAt = await movedAt(unscoped, protocol, 'FINISHED');
  const due = addMonths(start, months + 1);
  const end = finishedAt && dayIn(finishedAt, 'UTC') < due ? dayIn(finishedAt, 'UTC') : due;
  return {
    ...{ id, organizationId, code, name, objective, crops, ownRounds },
    from: addDays(start, -LEAD_DAYS),
    to: lastTaken && lastTaken > end ? lastTaken : end,
    sideNames: { main: '', control: '' },
    zones: zones.map((zone) => ({ ...zone, side: 'main' })),
    prices: { cropPrice, cost: priceCents === null ? null : priceCents / 100, currency },
    ownApplications: eq(applications.proposalId, version.id),
  };
}
