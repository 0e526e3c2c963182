import { reasonOf, type FailureReason } from '../client/api-error';
import type { Connection } from '../client/connection';
import { getHealth } from '../contract/operations/health';
import { backOff, LATE, within, type Timing } from './timing';

/** Whether the server can be reached. `navigator.onLine` says yes to one bar and to a captive portal. */
export interface Connectivity {
  /** Null while it is good. `timeout` is a connection that may work, but too slowly to wait for. */
  failure: () => FailureReason | null;
  /** Asks the server now, and resolves with the failure. */
  check: () => Promise<FailureReason | null>;
  stop: () => void;
}

export function watchConnectivity(
  direct: Connection,
  timing: Timing,
  onChange: () => void,
): Connectivity {
  let failure: FailureReason | null = null;
  let failures = 0;
  let checking: Promise<FailureReason | null> | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;

  async function probe(): Promise<FailureReason | null> {
    clearTimeout(timer);
    const abort = new AbortController();
    const answer = direct.call(getHealth, {}, { signal: abort.signal }).then(() => null, reasonOf);
    const outcome = await within(timing.probe, answer);
    abort.abort();
    checking = null;

    const before = failure;
    failure = outcome === LATE ? 'timeout' : outcome;
    if (isStopped) return failure;
    if (failure)
      timer = setTimeout(check, backOff(failures++, timing.firstRetry, timing.lastProbe));
    else failures = 0;
    if (failure !== before) onChange();
    return failure;
  }

  const check: Connectivity['check'] = () => (checking ??= probe());
  return {
    failure: () => failure,
    check,
    stop() {
      isStopped = true;
      clearTimeout(timer);
    },
  };
}

/** No answer can be had at all, so it is no use trying the next item. */
export function isDown(failure: FailureReason | null): boolean {
  return failure !== null && failure !== 'timeout';
}
