import { useRef, useState } from 'react';
import { ApiError, reasonOf } from '../client/api-error';
import { Unanswered } from '../client/sender';
import { common } from '../i18n/common';
import { failures } from '../i18n/failures';
import { useMessages } from '../ui/language';
import { useNotify } from '../ui/toasts';
import { useLatest } from '../ui/use-latest';
import { useRuntime } from './context';

const READING_MS = 10_000;

export interface Alert {
  /** Says what failed, ahead of why. */
  lead?: string;
  /** How long it stays on screen, if not for the usual time. */
  milliseconds?: number;
}

/** Tells the user, and the widget's holder, why something failed. */
export function useReportFailure(): (error: unknown, alert?: Alert) => void {
  const { emit } = useRuntime();
  const t = useMessages(failures);
  const c = useMessages(common);
  const notify = useNotify();
  return useLatest((error, { lead, milliseconds } = {}) => {
    if (!(error instanceof ApiError)) console.error(error);
    const code = reasonOf(error);
    if (code === 'already_done') return notify('good', t(code));
    // A lead says that it failed, which nobody knows of a write that got no answer.
    if (error instanceof Unanswered) notify('warning', `${t(code)} ${c('maybeSaved')}`, READING_MS);
    else notify('danger', lead ? `${lead} ${t(code)}` : t(code), milliseconds);
    emit({ type: 'error', code, message: t(code) });
  });
}

export interface Action<Args extends unknown[]> {
  run: (...args: Args) => void;
  busy: boolean;
}

/** Runs what a button does: once at a time, with `busy` meanwhile, and a failure reported. */
export function useAction<Args extends unknown[]>(
  work: (...args: Args) => Promise<unknown>,
  alert?: Alert,
): Action<Args> {
  const report = useReportFailure();
  const running = useRef(false);
  const [busy, setBusy] = useState(false);

  const run = useLatest((...args: Args) => {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    void work(...args)
      .catch((error: unknown) => report(error, alert))
      .finally(() => {
        running.current = false;
        setBusy(false);
      });
  });
  return { run, busy };
}
