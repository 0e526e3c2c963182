import { eq } from 'drizzle-orm';
import type * as calls from '../../../contract/advice/proposal-edits';
import { can } from '../../../domain/abilities';
import { canDeleteProtocol } from '../../../domain/proposals';
import { retireCode } from '../../platform/db/numbering';
import { find } from '../../platform/db/rows';
import { proposals, protocols } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { withdrawNews } from '../news';
import { recordProtocol } from './events';
import { FIRST_PROTOCOL_CODE, withVersions } from './protocols';

export const deleteProtocol: Handler<typeof calls.deleteProtocol> = async (context) => {
  const { db, unscoped, caller, input } = context;
  const row = await find(db, protocols, input.profitVersionId, { lock: true });
  const protocol = await withVersions(db, row);
  if (!canDeleteProtocol(protocol, true)) throw new Refusal('wrong_status');
  if (!canDeleteProtocol(protocol, can(caller, 'priceProposals'))) throw new Refusal('forbidden');

  await db.delete(proposals).where(eq(proposals.protocolId, row.id));
  await db.delete(protocols).where(eq(protocols.id, row.id));
  await retireCode(unscoped, FIRST_PROTOCOL_CODE, row.code);
  await withdrawNews(context, row.id);
  await recordProtocol(context, row, 'deleted', { reason: row.code });
  return { success: true };
};
