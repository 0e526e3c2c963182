import { and, desc, eq, gt, inArray, lte } from 'drizzle-orm';
import { cropsOf } from '../../../contract/advice/proposal-edits';
import type * as calls from '../../../contract/advice/proposal-edits';
import { fold } from '../../../domain/text';
import { recordEvent } from '../../accounts/audit/record';
import type { Queries } from '../../platform/db/database';
import { nextCode } from '../../platform/db/numbering';
import { nextRevision } from '../../platform/db/revisions';
import { countOf, find, insertAll, only, updateRow } from '../../platform/db/rows';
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
import { editableProposal, editableProtocol } from './editable';
import type { ProposalRow, ProtocolRow } from './protocols';
import { versionReply } from './reply';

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
  { name, farmUnits }: calls.Terms,
): Promise<void> {
  const units = await db
    .select({ areaId: areas.id, hectares: areas.hectares })
    .from(areas)
    .where(and(inArray(areas.id, farmUnits), eq(areas.organizationId, protocol.organizationId)));
  if (units.length !== farmUnits.length) throw new Refusal('not_found');
  await db.delete(proposalAreas).where(eq(proposalAreas.proposalId, proposalId));
  await insertAll(
    db,
    proposalAreas,
    units.map((unit) => ({ ...unit, proposalId })),
  );
  await updateRow(db, protocols, protocol.id, naming(name, protocol.code));
}

export const createProtocol: Handler<typeof calls.createProtocol> = async (context) => {
  const { db, unscoped, caller, input, now } = context;
  const { id: organizationId } = await find(db, organizations, input.client);
  const code = await nextCode(unscoped, protocols.code, 'R-000001');
  const values = {
    ...naming(input.name, code),
    id: input._id,
    organizationId,
    code,
    createdBy: caller.userId,
    createdAt: now,
  };
  const protocol = only(
    await db
      .insert(protocols)
      .values({ ...values, status: 'NEW' })
      .returning(),
  );
  const first = { ...columnsOf(input), protocolId: protocol.id, number: 1, createdAt: now };
  const { id } = only(await db.insert(proposals).values(first).returning());
  await applyTerms(db, protocol, id, input);
  await recordEvent(context, {
    subject: 'protocol',
    subjectId: protocol.id,
    organizationId,
    action: 'created',
  });
  return versionReply(context, protocol.id, id);
};

export const addProposal: Handler<typeof calls.addProposal> = async (context) => {
  const { db, input, now } = context;
  const protocol = await editableProtocol(
    db,
    input.profitVersionId ?? input.versionId ?? '',
    input.client,
  );
  const last = only(
    await db
      .select()
      .from(proposals)
      .where(eq(proposals.protocolId, protocol.id))
      .orderBy(desc(proposals.number))
      .limit(1),
  );
  const { protocolId, priceCents, currency } = last;
  const next = {
    ...columnsOf(input),
    id: input._id,
    protocolId,
    priceCents,
    currency,
    number: last.number + 1,
    createdAt: now,
  };
  const { id } = only(await db.insert(proposals).values(next).returning());
  await applyTerms(db, protocol, id, input);

  const carried = await db
    .select()
    .from(doses)
    .where(and(eq(doses.proposalId, last.id), lte(doses.month, input.duration)));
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
  const { protocol, proposal } = await editableProposal(
    db,
    await namedVersion(db, [input._id, input.versionId]),
    input.client,
  );
  if (input.profitVersionId && input.profitVersionId !== protocol.id)
    throw new Refusal('not_found');
  const revision = nextRevision(proposal, input.revision);
  const stranded = await countOf(
    db,
    doses,
    and(eq(doses.proposalId, proposal.id), gt(doses.month, input.duration)),
  );
  if (stranded > 0) throw Refusal.ofField('duration', 'not_allowed');

  await updateRow(db, proposals, proposal.id, { ...columnsOf(input), revision });
  await applyTerms(db, protocol, proposal.id, input);
  return versionReply(context, protocol.id, proposal.id);
};
