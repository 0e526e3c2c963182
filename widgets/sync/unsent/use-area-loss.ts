import type { Unsent } from '../../../src/client/persistence';
import { searchAreas } from '../../../src/contract/farms/areas';
import { useOutbox, useQuery } from '../../../src/runtime';

/**
 * Whether a refusal may be for want of the item's area. The server does not say what it did not find,
 * so the area is suspected until the server lists it. The device's own list would prove nothing.
 */
export function useAreaLoss({ area, refusal }: Unsent): boolean {
  const isOffline = useOutbox(({ unreachable }) => unreachable);
  const suspect = refusal?.reason === 'not_found' ? area : null;
  const search =
    suspect && !isOffline ? { organizationId: suspect.client, name: suspect.name } : null;
  const listed = useQuery(searchAreas, search).data?.soilAreas ?? [];
  return suspect !== null && !listed.some(({ _id }) => _id === suspect._id);
}
