import type { ReplyOf } from '../../contract/toolkit';
import { listClientPackages, listDistributorPackages } from '../../contract/sampling/kits';
import { useAccess, useQuery, type Query } from '../../runtime';

/** The packages that can be chosen for a client's sample. */
export function usePackages(client: string): Query<ReplyOf<typeof listClientPackages>> {
  const isFarmUser = Boolean(useAccess().account?.commercialOrganizationId);
  return useQuery(isFarmUser ? listClientPackages : listDistributorPackages, { client });
}
