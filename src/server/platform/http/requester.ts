import type { ServerResponse } from 'node:http';
import type { Requester } from '../work/requester';

/** Its signal is made only when heavy work asks for it, which few calls have. */
export function requesterOf(key: string, response: ServerResponse): Requester {
  let signal: AbortSignal | undefined;

  function watch(): AbortSignal {
    const abort = new AbortController();
    const leave = (): void => abort.abort();
    if (response.destroyed) leave();
    else response.once('close', leave);
    return abort.signal;
  }

  return {
    key,
    get signal() {
      return (signal ??= watch());
    },
  };
}
