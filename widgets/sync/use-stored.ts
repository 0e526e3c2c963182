import { useCallback, useEffect, useState } from 'react';
import type { Query } from '../../src/runtime';

/** Reads from the device, in the shape of a query. `read` must keep its identity between renders. */
export function useStored<Data>(read: () => Promise<Data>): Query<Data> {
  const [state, setState] = useState<{ data?: Data; error?: unknown }>({});
  const retry = useCallback(() => {
    read().then(
      (data) => setState({ data }),
      (error: unknown) => setState(({ data }) => ({ data, error })),
    );
  }, [read]);
  useEffect(retry, [retry]);
  return { data: state.data, error: state.error, retry };
}
