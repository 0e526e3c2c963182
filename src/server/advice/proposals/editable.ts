import type { Queries } from '../../platform/db/database';
import { find } from '../../platform/db/rows';
import { proposals, protocols } from '../../platform/db/schema';
import { Refusal } from '../../platform/http/refusal';
import type { ProposalRow, ProtocolRow } from './protocols';

/** Locks a protocol, which serialises every change to it and to its versions. */
export async function editableProtocol(
  db: Queries,
  id: string,
  client?: string,
): Promise<ProtocolRow> {
  const protocol = await find(db, protocols, id, { lock: true });
  if (client && client !== protocol.organizationId) throw new Refusal('not_found');
  if (protocol.status !== 'NEW') throw new Refusal('wrong_status');
  return protocol;
}

export async function editableProposal(
  db: Queries,
  id: string,
  client?: string,
): Promise<{ protocol: ProtocolRow; proposal: ProposalRow }> {
  const protocol = await editableProtocol(db, (await find(db, proposals, id)).protocolId, client);
  // Read again under the lock: another edit may have been waiting on it first.
  return { protocol, proposal: await find(db, proposals, id) };
}
