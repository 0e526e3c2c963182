import { reasonOf, type FailureReason } from '../client/api-error';
import type { Connection } from '../client/connection';
import { getHealth } from '../contract/operations/installation';
import { backOff, LATE, within, type Timing } from './timing';

/** Whether the server can be reached. `navigator.onLine` says yes to one bar and to a captive portal. */
export interface Link {
  /** Null while it is good. `timeout` is a link that may work, but too slowly to wait for. */
  trouble: () => FailureReason | null;
  /** Asks the server now, and resolves with the trouble. */
  check: () => Promise<FailureReason | null>;
  stop: () => void;
}

export function watchLink(direct: Connection, timing: Timing, onChange: () => void): Link {
  let trouble: FailureReason | null = null;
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

    const before = trouble;
    trouble = outcome === LATE ? 'timeout' : outcome;
    if (isStopped) return trouble;
    if (trouble)
      timer = setTimeout(check, backOff(failures++, timing.firstRetry, timing.lastProbe));
    else failures = 0;
    if (trouble !== before) onChange();
    return trouble;
  }

  const check: Link['check'] = () => (checking ??= probe());
  return {
    trouble: () => trouble,
    check,
    stop() {
      isStopped = true;
      clearTimeout(timer);
    },
  };
}

/** No answer can be had at all, so it is no use trying the next item. */
export function isDown(trouble: FailureReason | null): boolean {
  return trouble !== null && trouble !== 'timeout';
}
