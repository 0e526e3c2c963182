import type { Queries } from '../../platform/db/database';
import { find } from '../../platform/db/rows';
import { proposals, protocols } from '../../platform/db/schema';
import { Refusal } from '../../platform/http/refusal';
import type { ProposalRow, ProtocolRow } from './protocols';

/** Locks a protocol, which serialises every change to it and to its versions. */
export async function lockedProposal(
  db: Queries,
  id: string,
): Promise<{ protocol: ProtocolRow; proposal: ProposalRow }> {
  const { protocolId } = await find(db, proposals, id);
  const protocol = await find(db, protocols, protocolId, { lock: true });
  // Read again under the lock: another edit may have been waiting on it first.
  return { protocol, proposal: await find(db, proposals, id) };
}

/** Refuses an edit of a protocol that is not new, or that is not the named client's. */
export function requireEditable(protocol: ProtocolRow, client: string | undefined): void {
  if (client && client !== protocol.organizationId) throw new Refusal('not_found');
  if (protocol.status !== 'NEW') throw new Refusal('wrong_status');
}
