import type { Proposal, Protocol } from '../../../contract/advice/proposal';
import { currentVersion } from '../../../domain/proposals';
import type { Context } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { reportLink } from '../../platform/pdf/links';
import { loadProtocol } from './detail';

/** A protocol with one of its versions: the one named, or else the current one. */
export async function versionReply(
  context: Context,
  protocolId: string,
  proposalId?: string,
): Promise<{ success: true; profitVersion: Protocol; profit: Proposal }> {
  const { profitVersion, profits } = await loadProtocol(context.db, protocolId, (path) =>
    reportLink(context, path),
  );
  const profit = profits.find(({ _id }) => _id === proposalId) ?? currentVersion(profits);
  if (!profit) throw new Refusal('not_found');
  return { success: true, profitVersion, profit };
}
