import { and, eq, inArray, isNull } from 'drizzle-orm';
import type * as calls from '../../../contract/advice/proposal-edits';
import { dayIn } from '../../../domain/dates';
import { canMoveProtocol, samplingRounds, type ProtocolStatus } from '../../../domain/proposals';
import { proposalWords } from '../../../i18n/proposals';
import { recordEvent } from '../../accounts/audit/record';
import { latestCycles } from '../../farms/crop-cycles/queries';
import { nextRevision } from '../../platform/db/revisions';
import { find, insertAll, updateRow } from '../../platform/db/rows';
import { areas, proposalAreas, proposals, protocols, samples } from '../../platform/db/schema';
import type { Context, Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { moveSample } from '../../sampling/samples/status';
import type { ProposalRow, ProtocolRow } from './protocols';
import { versionReply } from './reply';

/** Of two calls at once, the second waits on the lock and finds the status already changed. */
async function moveProtocol(
  context: Context,
  id: string,
  status: ProtocolStatus,
  reason?: string,
): Promise<ProtocolRow> {
  const protocol = await find(context.db, protocols, id, { lock: true });
  if (!canMoveProtocol(protocol.status, status)) throw new Refusal('wrong_status');
  await updateRow(context.db, protocols, id, { status });
  await recordEvent(context, {
    subject: 'protocol',
    subjectId: id,
    organizationId: protocol.organizationId,
    action: 'status',
    fromStatus: protocol.status,
    toStatus: status,
    reason,
  });
  return protocol;
}

async function planRounds(
  { db, now, locale }: Context,
  { organizationId }: ProtocolRow,
  proposal: ProposalRow,
): Promise<void> {
  // Nobody can sample an area that was archived after the proposal was written.
  const units = await db
    .select({ areaId: proposalAreas.areaId, proposalId: proposalAreas.proposalId })
    .from(proposalAreas)
    .innerJoin(areas, eq(areas.id, proposalAreas.areaId))
    .where(and(eq(proposalAreas.proposalId, proposal.id), isNull(areas.archivedAt)));
  const cycles = await latestCycles(
    db,
    units.map(({ areaId }) => areaId),
  );
  for (const { type, ...round } of samplingRounds(dayIn(now, locale.timeZone), proposal.months)) {
    const planned = units.map(({ areaId, proposalId }) => ({
      ...round,
      organizationId,
      areaId,
      proposalId,
      status: 'NOT_STARTED' as const,
      tracingStatus: type,
      crop: cycles.find((cycle) => cycle.areaId === areaId)?.crop ?? '',
      createdAt: now,
      updatedAt: now,
    }));
    await insertAll(db, samples, planned);
  }
}

export const presentProtocol: Handler<typeof calls.presentProtocol> = async (context) => {
  const { id } = await moveProtocol(context, context.input.profitVersionId, 'PROPOSAL');
  return versionReply(context, id);
};

export const askForChanges: Handler<typeof calls.askForChanges> = async (context) => {
  const { id } = await moveProtocol(
    context,
    context.input.profitVersionId,
    'NEW',
    context.input.reason,
  );
  return versionReply(context, id);
};

export const acceptProposal: Handler<typeof calls.acceptProposal> = async (context) => {
  const { db, input, now } = context;
  const protocol = await moveProtocol(context, input.profitVersionId, 'ACCEPTED');
  const proposal = await find(db, proposals, input.profitId);
  if (proposal.protocolId !== protocol.id) throw new Refusal('not_found');
  // Nobody accepts a price that has changed since they read it.
  const revision = nextRevision(proposal, input.revision);
  await updateRow(db, proposals, proposal.id, { acceptedAt: now, revision });
  await planRounds(context, protocol, proposal);
  return versionReply(context, protocol.id);
};

export const finishProtocol: Handler<typeof calls.finishProtocol> = async (context) => {
  const { db, input } = context;
  const { id, code } = await moveProtocol(context, input.profitVersionId, 'FINISHED');
  const versions = db
    .select({ id: proposals.id })
    .from(proposals)
    .where(eq(proposals.protocolId, id));
  const waiting = await db
    .select()
    .from(samples)
    .where(and(inArray(samples.proposalId, versions), eq(samples.status, 'NOT_STARTED')))
    .for('no key update');
  const statusReason = (await proposalWords.load(context.locale.language))('finishedEarly', {
    code,
  });
  for (const sample of waiting) await moveSample(context, sample, 'CANCELLED', { statusReason });
  return versionReply(context, id);
};
