import { Suspense, useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { SWRConfig, type SWRConfiguration } from 'swr';
import { ApiError } from '../client/api-error';
import type { Connection } from '../client/connection';
import { Root, type RootProps } from '../ui/root';
import { Loading } from '../ui/states';
import { useLatest } from '../ui/use-latest';
import { RuntimeContext, type Runtime, type WidgetEvent } from './context';
import { CrashBoundary } from './crash-boundary';
import { createEdits, EditsContext, type Edits } from './edits';
import { SeenContext, type Seen } from './freshness';

interface ProviderProps extends RootProps, Omit<Runtime, 'emit'> {
  onEvent?: (event: WidgetEvent) => void;
  /** For a holder that needs to know of unsaved changes itself. */
  edits?: Edits;
}

/** Signed links in replies last an hour at least, so replies are renewed well within that. */
const REFRESH_MS = 30 * 60_000;

const SWR_OPTIONS: SWRConfiguration = {
  // The default cache is page-wide, and would show one element another's data.
  provider: () => new Map(),
  dedupingInterval: 0,
  refreshInterval: REFRESH_MS,
  errorRetryCount: 3,
  shouldRetryOnError: (error) => error instanceof ApiError && !error.isFinal,
};

const connectionKeys = new WeakMap<Connection, number>();
let lastKey = 0;

function keyOf(connection: Connection): number {
  if (!connectionKeys.has(connection)) connectionKeys.set(connection, ++lastKey);
  return connectionKeys.get(connection) ?? 0;
}

function Cache({
  connection,
  children,
}: {
  connection: Connection;
  children: ReactNode;
}): ReactElement {
  const seen = useMemo((): Seen => new Map(), []);
  useEffect(
    () =>
      connection.onStale((topics) =>
        topics.forEach((topic) => seen.set(topic, (seen.get(topic) ?? 0) + 1)),
      ),
    [connection, seen],
  );
  return (
    <SWRConfig value={SWR_OPTIONS}>
      <SeenContext.Provider value={seen}>{children}</SeenContext.Provider>
    </SWRConfig>
  );
}

/** Gives widgets their connection, language, theme and a cache of their own. */
export function EdafoProvider(props: ProviderProps): ReactElement {
  const { connection, navigation, account, onEvent, edits, children, ...root } = props;
  const [ownEdits] = useState(() => createEdits());
  const emit = useLatest((event: WidgetEvent) => onEvent?.(event));
  const runtime = useMemo(
    () => ({ connection, navigation, account, emit }),
    [connection, navigation, account, emit],
  );
  return (
    <Root {...root}>
      <RuntimeContext.Provider value={runtime}>
        {/* Another connection may be another user, so it starts with an empty cache. */}
        <Cache key={keyOf(connection)} connection={connection}>
          {/* A fallback may wait for its words, and SWR drops a cache that Suspense hides. */}
          <Suspense>
            <CrashBoundary>
              <EditsContext.Provider value={edits ?? ownEdits}>
                <Suspense fallback={<Loading />}>{children}</Suspense>
              </EditsContext.Provider>
            </CrashBoundary>
          </Suspense>
        </Cache>
      </RuntimeContext.Provider>
    </Root>
  );
}
