import { and, eq, inArray } from 'drizzle-orm';
import type * as calls from '../../../contract/advice/proposal-edits';
import { toCents } from '../../../domain/pricing';
import { nextRevision } from '../../platform/db/revisions';
import { countOf, find, insertAll, updateRow } from '../../platform/db/rows';
import { doses, organizations, products, proposals } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { editableProposal } from './editable';
import { versionReply } from './reply';

export const saveDoses: Handler<typeof calls.saveDoses> = async (context) => {
  const { db, input } = context;
  const { protocol, proposal } = await editableProposal(db, input.profitId);
  const revision = nextRevision(proposal, input.revision);
  const late = input.doses.findIndex(({ month }) => month > proposal.months);
  if (late >= 0) throw Refusal.ofField(`doses.${late}.month`, 'not_allowed');

  const { distributorId } = await find(db, organizations, protocol.organizationId);
  const productIds = [...new Set(input.doses.map(({ productId }) => productId))];
  const known = await countOf(
    db,
    products,
    and(inArray(products.id, productIds), eq(products.distributorId, distributorId)),
  );
  if (known !== productIds.length) throw new Refusal('not_found');

  const priceCents = input.price === undefined ? null : toCents(input.price);
  await updateRow(db, proposals, proposal.id, { priceCents, currency: input.currency, revision });
  await db.delete(doses).where(eq(doses.proposalId, proposal.id));
  await insertAll(
    db,
    doses,
    input.doses.map((dose) => ({ ...dose, proposalId: proposal.id })),
  );
  return versionReply(context, protocol.id, proposal.id);
};
