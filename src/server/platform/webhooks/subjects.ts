import { eq, inArray } from 'drizzle-orm';
import type { EventData } from '../../../contract/partners/webhook-events';
import { eventsOpenTo, type WebhookEvent } from '../../../domain/webhooks';
import { ownerOf } from '../callers/identify';
import type { Database, Queries } from '../db/database';
import type { Row } from '../db/rows';
import {
  analyses,
  proposals,
  protocols,
  recommendations,
  revisions,
  samples,
  type embedKeys,
} from '../db/schema';
import { scopeTo } from '../db/scope';

/** A record that an event is about, and the ids that a partner is given of it. */
export interface Subject<Event extends WebhookEvent = WebhookEvent> {
  id: string;
  data: { [Key in keyof EventData[Event]]: EventData[Event][Key] | null };
}

type Load<Event extends WebhookEvent> = (db: Queries, ids: string[]) => Promise<Subject<Event>[]>;

const OF_SAMPLE = {
  sampleId: samples.id,
  clientId: samples.organizationId,
  areaId: samples.areaId,
  folio: analyses.folio,
};
const ITS_FOLIO = eq(analyses.id, samples.analysisId);

const loadSamples: Load<'sample.finished'> = (db, ids) =>
  db
    .select({ id: samples.id, data: OF_SAMPLE })
    .from(samples)
    .leftJoin(analyses, ITS_FOLIO)
    .where(inArray(samples.id, ids));

const loadRevisions: Load<'result.published'> = (db, ids) =>
  db
    .select({
      id: revisions.id,
      data: { ...OF_SAMPLE, stage: revisions.stage, revision: revisions.number },
    })
    .from(revisions)
    .innerJoin(samples, eq(samples.id, revisions.sampleId))
    .leftJoin(analyses, ITS_FOLIO)
    .where(inArray(revisions.id, ids));

const loadAdvice: Load<'advice.written'> = (db, ids) => {
  const { id, sampleId, organizationId: clientId, areaId } = recommendations;
  return db
    .select({ id, data: { adviceId: id, sampleId, clientId, areaId, folio: analyses.folio } })
    .from(recommendations)
    .leftJoin(samples, eq(samples.id, sampleId))
    .leftJoin(analyses, ITS_FOLIO)
    .where(inArray(id, ids));
};

const loadProposals: Load<'proposal.accepted'> = (db, ids) => {
  const { id, protocolId } = proposals;
  return db
    .select({ id, data: { proposalId: id, protocolId, clientId: protocols.organizationId } })
    .from(proposals)
    .innerJoin(protocols, eq(protocols.id, protocolId))
    .where(inArray(id, ids));
};

export const LOAD_SUBJECTS: { [Event in WebhookEvent]: Load<Event> } = {
  'sample.finished': loadSamples,
  'sample.received': loadSamples,
  'sample.rejected': loadSamples,
  'result.published': loadRevisions,
  'result.corrected': loadRevisions,
  'advice.written': loadAdvice,
  'proposal.accepted': loadProposals,
};

/** Those of these records that a key may hear of, by its abilities and its owner's rights as they are now. */
export async function subjectsOpenTo(
  unscoped: Database,
  key: Row<typeof embedKeys>,
  event: WebhookEvent,
  ids: string[],
): Promise<Subject[]> {
  const owner = await ownerOf(unscoped, key);
  if (!owner || !eventsOpenTo(owner, key.abilities).includes(event)) return [];
  return LOAD_SUBJECTS[event](scopeTo(unscoped, owner), ids);
}
