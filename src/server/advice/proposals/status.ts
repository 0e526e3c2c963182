import { and, eq, inArray, isNotNull } from 'drizzle-orm';
import type * as calls from '../../../contract/advice/proposal-edits';
import { canMoveProtocol, obstacleTo } from '../../../domain/proposals';
import type { ProtocolStatus } from '../../../domain/protocol-status';
import { proposalWords } from '../../../i18n/proposals';
import { nextRevision } from '../../platform/db/revisions';
import { find, idsOf, lockRows, only, updateRow } from '../../platform/db/rows';
import { areas, proposals, protocols, samples } from '../../platform/db/schema';
import type { Context, Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { queueWebhooks } from '../../platform/webhooks/queue';
import { planRounds } from '../../sampling/samples/round-planning';
import { cancelPlanned } from '../../sampling/samples/status';
import { announceProtocol, recordProtocol } from './events';
import { withVersions, type ProtocolRow } from './protocols';
import { versionReply } from './reply';
import { unitsOf } from './units';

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
  const move = { fromStatus: protocol.status, toStatus: status, reason };
  await recordProtocol(context, protocol, 'status', move);
  return protocol;
}

export const presentProtocol: Handler<typeof calls.presentProtocol> = async (context) => {
  const { db, input } = context;
  const protocol = await moveProtocol(context, input.profitVersionId, 'PROPOSAL');
  const { profits } = await withVersions(db, protocol);
  const obstacles = profits.map((version) => obstacleTo('PROPOSAL', version));
  const latest = obstacles.at(-1);
  if (latest && !obstacles.includes(null)) throw new Refusal(latest);
  await db
    .update(proposals)
    .set({ mustBePresented: false })
    .where(and(eq(proposals.protocolId, protocol.id), isNotNull(proposals.priceCents)));
  await announceProtocol(context, protocol, 'presented');
  return versionReply(context, protocol.id);
};

export const askForChanges: Handler<typeof calls.askForChanges> = async (context) => {
  const { profitVersionId, reason } = context.input;
  const protocol = await moveProtocol(context, profitVersionId, 'NEW', reason);
  await announceProtocol(context, protocol, 'sentBack');
  return versionReply(context, protocol.id);
};

export const acceptProposal: Handler<typeof calls.acceptProposal> = async (context) => {
  const { db, input, now } = context;
  const protocol = await moveProtocol(context, input.profitVersionId, 'ACCEPTED');
  const areaIds = (await unitsOf(db, input.profitId)).map(({ areaId }) => areaId);
  // Locked, so that an area is not archived between the check and the planning of its rounds.
  const locked = await lockRows(db, areas, inArray(areas.id, areaIds));
  const { profits } = await withVersions(db, protocol);
  const version = only(profits.filter(({ _id }) => _id === input.profitId));
  // Nobody accepts a price that has changed since they read it.
  const revision = nextRevision(version, input.revision);
  const obstacle = obstacleTo('ACCEPTED', version);
  if (obstacle) throw new Refusal(obstacle);

  await updateRow(db, proposals, version._id, { acceptedAt: now, revision });
  const treatment = { id: version._id, months: version.cycleLength, acceptedAt: now };
  await planRounds(context, treatment, protocol.organizationId, idsOf(locked));
  await announceProtocol(context, protocol, 'accepted');
  await queueWebhooks(context, 'proposal.accepted', [version._id]);
  return versionReply(context, protocol.id);
};

export const finishProtocol: Handler<typeof calls.finishProtocol> = async (context) => {
  const { db, input } = context;
  const { id, code } = await moveProtocol(context, input.profitVersionId, 'FINISHED');
  const versions = db
    .select({ id: proposals.id })
    .from(proposals)
    .where(eq(proposals.protocolId, id));
  const t = await proposalWords.load(context.locale.language);
  await cancelPlanned(context, inArray(samples.proposalId, versions), t('finishedEarly', { code }));
  return versionReply(context, id);
};
