import { useEffect, type ReactElement, type ReactNode } from 'react';
import { reasonOf, type FailureReason } from '../client/api-error';
import { failures } from '../i18n/failures';
import { useMessages } from '../ui/language';
import { Failed, Loading } from '../ui/states';
import { useRuntime } from './context';
import type { Query } from './use-query';

/** Tells the widget's holder of a failure, unless it is null, and returns its message. */
export function useAnnounceError(code: FailureReason | null): string {
  const { emit } = useRuntime();
  const message = useMessages(failures)(code ?? 'server_fault');
  useEffect(() => {
    if (code) emit({ type: 'error', code, message });
  }, [emit, code, message]);
  return message;
}

/** Why a read failed, with a way to try again. The widget's holder is told as well. */
export function LoadFailure({
  query,
  title,
}: {
  query: Query<unknown>;
  title?: string;
}): ReactElement {
  const code = reasonOf(query.error);
  const message = useAnnounceError(code);
  return (
    <Failed title={title} cause={message} offline={code === 'offline'} onRetry={query.retry} />
  );
}

export function useAnnounceReady(isReady: boolean): void {
  const { emit } = useRuntime();
  useEffect(() => {
    if (isReady) emit({ type: 'ready' });
  }, [emit, isReady]);
}

interface LoadedProps<Data> {
  query: Query<Data>;
  /** The heading of a failure, in place of the general one. */
  failure?: string;
  /** What to show while it loads, in place of a spinner. */
  meanwhile?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** Shows a read's data, or that it is loading or has failed. Data outlives a failed refresh. */
export function Loaded<Data>({
  query,
  failure,
  meanwhile,
  children,
}: LoadedProps<Data>): ReactNode {
  useAnnounceReady(query.data !== undefined);
  if (query.data !== undefined) return children(query.data);
  return query.error ? <LoadFailure query={query} title={failure} /> : meanwhile || <Loading />;
}
