import { getInstallation, type MapSettings } from '../../contract/operations/installation';
import { useQuery, useRuntime } from '../../runtime';

const NO_IMAGERY: MapSettings = { tiles: null, googleKey: null };

/** The installation's imagery: undefined while it is asked for, and none if that fails. */
export function useMapSettings(): MapSettings | undefined {
  const { connection } = useRuntime();
  const { data, error } = useQuery(getInstallation, connection.map ? null : {});
  return connection.map ?? data?.map ?? (error ? NO_IMAGERY : undefined);
}
