import type { ReplyOf } from '../../contract/toolkit';
import {
  listClientPackages,
  listDistributorPackages,
  type AnalysisPackage,
} from '../../contract/sampling/kits';
import type { PackageNeeds } from '../../domain/sampling';
import { useAccess, useQuery, type Query } from '../../runtime';

/** The packages that can be chosen for a client's sample. */
export function usePackages(client: string): Query<ReplyOf<typeof listClientPackages>> {
  const isFarmUser = Boolean(useAccess().account?.commercialOrganizationId);
  return useQuery(isFarmUser ? listClientPackages : listDistributorPackages, { client });
}

export function packageNeeds(
  packages: readonly AnalysisPackage[],
  id: string,
): PackageNeeds | null {
  const chosen = packages.find(({ _id }) => _id === id);
  if (!chosen) return null;
  return { isPlantTissue: chosen.isPlantTissue, plantPart: chosen.value.vegetalSampleType };
}
