import { listAssignedAreas } from '../contract/farms/assignments';
import { countClients } from '../contract/farms/clients';
import { getInstallation } from '../contract/operations/installation';
import type { Call } from '../contract/toolkit';
import { listClientPackages, listDistributorPackages } from '../contract/sampling/kits';
import { checkNoAdvisor } from '../contract/sampling/registration';
import type { Kind } from './records';

/** Small replies that are kept whole. */
const KEPT_WHOLE: readonly Call[] = [
  getInstallation,
  listClientPackages,
  listDistributorPackages,
  checkNoAdvisor,
  countClients,
  listAssignedAreas,
];

/** The key of a reply that is kept whole, or null for a call whose replies are not. */
export function replyKey(call: Call, input: object, distributorId: string | null): string | null {
  if (!KEPT_WHOLE.includes(call)) return null;
  return `reply ${call.path} ${JSON.stringify(input)} ${call.access === 'public' ? '' : distributorId}`;
}

/** Says that the device has seen a list, so that having none of its records means that it is empty. */
export const listSeenKey = (kind: Kind, scopeId: string): string =>
  `listed ${kind === 'summary' ? 'sample' : kind} ${scopeId}`;

export const kitsKey = (clientId: string): string => `kits ${clientId}`;
