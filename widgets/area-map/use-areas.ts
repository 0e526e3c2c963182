import { useEffect } from 'react';
import { listAreasForMap, MAP_PAGE_SIZE, type Area } from '../../src/contract/farms/areas';
import { usePages, type Query } from '../../src/runtime';

/** Every area of a client. There is no data until the last page has come. */
export function useAreas(clientId: string): Query<Area[]> {
  const { data, error, retry, loading, more } = usePages(
    listAreasForMap,
    { organizationId: clientId },
    { itemsOf: (reply) => reply.soilAreas, pageSize: MAP_PAGE_SIZE },
  );
  useEffect(() => more?.(), [more]);
  const isWhole = !loading && !more && (!error || (data?.length ?? 0) % MAP_PAGE_SIZE !== 0);
  return { data: isWhole ? data : undefined, error, retry };
}
