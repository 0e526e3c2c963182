import { getArea, type Area } from '../../src/contract/farms/areas';
import { useQuery, type Query } from '../../src/runtime';

/**
 * The area that is selected or being redrawn. It is read by itself as well, because it may be
 * archived, or have changed more recently than thousands of others could be reloaded.
 */
export function useChosenArea(areas: readonly Area[], id: string | undefined): Query<Area> {
  const { data, error, retry } = useQuery(getArea, id ? { id } : null);
  return { data: data?.soilArea ?? areas.find(({ _id }) => _id === id), error, retry };
}
