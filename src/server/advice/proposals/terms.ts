import { and, desc, eq, gt, inArray, lte } from 'drizzle-orm';
import { cropsOf } from '../../../contract/advice/proposal-edits';
import type * as calls from '../../../contract/advice/proposal-edits';
import { can } from '../../../domain/abilities';
import { targetsFor } from '../../../domain/proposals';
import { fold } from '../../../domain/text';
import type { Queries } from '../../platform/db/database';
import { nextCode } from '../../platform/db/numbering';
import { nextRevision } from '../../platform/db/revisions';
import { find, hasRow, insertAll, insertRow, only, updateRow } from '../../platform/db/rows';
import {
  areas,
  doses,
  organizations,
  proposalAreas,
  proposals,
  protocols,
} from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { lockedProposal, requireEditable } from './editable';
import { announceProtocol, recordProtocol } from './events';
import { FIRST_PROTOCOL_CODE, type ProposalRow, type ProtocolRow } from './protocols';
import { versionReply } from './reply';
import { noteChangedTerms, termsOf } from './repricing';
import { FARM_UNIT } from './units';

function columnsOf(
  terms: calls.Terms,
): Pick<ProposalRow, 'crops' | 'targets' | 'objective' | 'notes' | 'months'> {
  return {
    crops: cropsOf(terms),
    targets: terms.targets ?? [],
    objective: terms.target ?? '',
    notes: terms.notes ?? '',
    months: terms.duration,
  };
}

function naming(name: string, code: string): Pick<ProtocolRow, 'name' | 'search'> {
  return { name, search: fold(`${name} ${code}`) };
}

/** Writes what a version's terms say outside its own row: the protocol's name, and its areas. */
async function applyTerms(
  db: Queries,
  protocol: ProtocolRow,
  proposalId: string,
  { name, farmUnits, targets = [] }: calls.Terms,
): Promise<void> {
  const units = await db
    .select(FARM_UNIT)
    .from(areas)
    .where(and(inArray(areas.id, farmUnits), eq(areas.organizationId, protocol.organizationId)));
  if (units.length !== farmUnits.length) throw new Refusal('not_found');
  if (units.some(({ archived }) => archived)) throw new Refusal('unit_archived');
  const offered = targetsFor(units.map(({ crop }) => crop));
  if (targets.some((target) => !offered.includes(target))) throw new Refusal('target_not_offered');
  await db.delete(proposalAreas).where(eq(proposalAreas.proposalId, proposalId));
  await insertAll(
    db,
    proposalAreas,
    units.map(({ _id, ha }) => ({ proposalId, areaId: _id, hectares: ha })),
  );
  await updateRow(db, protocols, protocol.id, naming(name, protocol.code));
}

export const createProtocol: Handler<typeof calls.createProtocol> = async (context) => {
  const { db, unscoped, caller, input, now } = context;
  const { id: organizationId } = await find(db, organizations, input.client);
  const code = await nextCode(unscoped, protocols.code, FIRST_PROTOCOL_CODE);
  const values = {
    ...naming(input.name, code),
    id: input._id,
    organizationId,
    code,
    createdBy: caller.userId,
    createdAt: now,
  };
  const protocol = await insertRow(db, protocols, { ...values, status: 'NEW' });
  const first = { ...columnsOf(input), protocolId: protocol.id, number: 1, createdAt: now };
  const { id } = await insertRow(db, proposals, first);
  await applyTerms(db, protocol, id, input);
  await recordProtocol(context, protocol, 'created');
  if (!can(caller, 'priceProposals')) await announceProtocol(context, protocol, 'needsPrice');
  return versionReply(context, protocol.id, id);
};

export const addProposal: Handler<typeof calls.addProposal> = async (context) => {
  const { db, input, now } = context;
  const named = input.profitVersionId ?? input.versionId ?? '';
  const protocol = await find(db, protocols, named, { lock: true });
  requireEditable(protocol, input.client);
  const versions = await db
    .select()
    .from(proposals)
    .where(eq(proposals.protocolId, protocol.id))
    .orderBy(desc(proposals.number));
  const base = only(versions.filter(({ id }) => !input.basedOn || id === input.basedOn));
  const { protocolId, priceCents, currency, mustBePresented } = base;
  const next = {
    ...columnsOf(input),
    id: input._id,
    protocolId,
    priceCents,
    currency,
    mustBePresented,
    number: only(versions).number + 1,
    createdAt: now,
  };
  const { id } = await insertRow(db, proposals, next);
  await applyTerms(db, protocol, id, input);
  await noteChangedTerms(context, protocol, id, await termsOf(db, base.id));

  const carried = await db
    .select()
    .from(doses)
    .where(and(eq(doses.proposalId, base.id), lte(doses.month, input.duration)));
  await insertAll(
    db,
    doses,
    carried.map((dose) => ({ ...dose, proposalId: id })),
  );
  return versionReply(context, protocol.id, id);
};

/** Callers put the version in `_id` or in `versionId`, and some the protocol in the other. */
async function namedVersion(db: Queries, ids: (string | undefined)[]): Promise<string> {
  const given = ids.filter((id) => id !== undefined);
  const rows = await db
    .select({ id: proposals.id })
    .from(proposals)
    .where(inArray(proposals.id, given));
  if (rows.length > 1) throw Refusal.ofField('versionId', 'not_allowed');
  return only(rows).id;
}

export const updateProposal: Handler<typeof calls.updateProposal> = async (context) => {
  const { db, input } = context;
  const named = await namedVersion(db, [input._id, input.versionId]);
  const { protocol, proposal } = await lockedProposal(db, named);
  requireEditable(protocol, input.client);
  if (input.profitVersionId && input.profitVersionId !== protocol.id)
    throw new Refusal('not_found');
  const revision = nextRevision(proposal, input.revision);
  const isLater = and(eq(doses.proposalId, proposal.id), gt(doses.month, input.duration));
  if (await hasRow(db, doses, isLater)) throw Refusal.ofField('duration', 'not_allowed');

  const before = await termsOf(db, proposal.id);
  await updateRow(db, proposals, proposal.id, { ...columnsOf(input), revision });
  await applyTerms(db, protocol, proposal.id, input);
  await noteChangedTerms(context, protocol, proposal.id, before);
  return versionReply(context, protocol.id, proposal.id);
};
