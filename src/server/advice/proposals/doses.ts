import { and, eq, inArray } from 'drizzle-orm';
import type * as calls from '../../../contract/advice/proposal-edits';
import { toCents } from '../../../domain/pricing';
import { canBePriced } from '../../../domain/proposals';
import { nextRevision } from '../../platform/db/revisions';
import { distributorOfFarm } from '../../platform/db/farms';
import { countOf, insertAll, updateRow } from '../../platform/db/rows';
import { doses, products, proposals } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { lockedProposal } from './editable';
import { recordProtocol } from './events';
import { versionReply } from './reply';

export const saveDoses: Handler<typeof calls.saveDoses> = async (context) => {
  const { db, input } = context;
  const { protocol, proposal } = await lockedProposal(db, input.profitId);
  const state = { isAccepted: proposal.acceptedAt !== null, price: proposal.priceCents };
  if (!canBePriced(protocol.status, state)) throw new Refusal('wrong_status');
  const revision = nextRevision(proposal, input.revision);
  const late = input.doses.findIndex(({ month }) => month > proposal.months);
  if (late >= 0) throw Refusal.ofField(`doses.${late}.month`, 'not_allowed');

  const distributorId = await distributorOfFarm(db, protocol.organizationId);
  const productIds = [...new Set(input.doses.map(({ productId }) => productId))];
  const known = await countOf(
    db,
    products,
    and(inArray(products.id, productIds), eq(products.distributorId, distributorId)),
  );
  if (known !== productIds.length) throw new Refusal('not_found');

  const priceCents = input.price === undefined ? null : toCents(input.price);
  const currency = input.currency ?? proposal.currency;
  await updateRow(db, proposals, proposal.id, { priceCents, currency, revision });
  if (priceCents !== proposal.priceCents || currency !== proposal.currency) {
    const reason = input.price === undefined ? '' : `${input.price.toFixed(2)} ${currency}/Ha`;
    await recordProtocol(context, protocol, 'priced', { reason });
  }
  await db.delete(doses).where(eq(doses.proposalId, proposal.id));
  await insertAll(
    db,
    doses,
    input.doses.map((dose) => ({ ...dose, proposalId: proposal.id })),
  );
  return versionReply(context, protocol.id, proposal.id);
};
