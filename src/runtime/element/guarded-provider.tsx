import {
  useContext,
  useEffect,
  useSyncExternalStore,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { AccessState, GuardedConnection } from '../../client/guarded-connection';
import { vocabulary } from '../../i18n/vocabulary';
import { DialogLayerContext } from '../../ui/dialog-layer';
import { NOWHERE } from '../intents';
import { LoadFailure } from '../loaded';
import { EdafoProvider } from '../provider';

interface GuardedProviderProps extends Omit<
  ComponentProps<typeof EdafoProvider>,
  'connection' | 'navigation'
> {
  connection: GuardedConnection;
  /** What the page has asked for. A site that refused one record may allow the next. */
  subject?: string;
}

const RECHECK_MS = 60_000;

function useRechecks({ recheck }: GuardedConnection): void {
  useEffect(() => {
    const ifVisible = (): unknown => document.hidden || recheck();
    const timer = setInterval(ifVisible, RECHECK_MS);
    const listening = new AbortController();
    const { signal } = listening;
    for (const type of ['focus', 'online']) addEventListener(type, ifVisible, { signal });
    document.addEventListener('visibilitychange', ifVisible, { signal });
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [recheck]);
}

/** Keeps screens, and what was typed in them, out of sight while it is not known whose they are. */
function Curtain(props: Pick<AccessState, 'status'> & { children: ReactNode }): ReactElement {
  const { status, children } = props;
  const layer = useContext(DialogLayerContext);
  // Hiding would take the focus from a field that is being typed in.
  const style = { height: '100%', opacity: status === 'checking' ? 0 : 1 };
  return (
    <div style={style} hidden={status === 'unconfirmed'}>
      <DialogLayerContext.Provider value={status === 'open' ? layer : null}>
        {children}
      </DialogLayerContext.Provider>
    </div>
  );
}

/** Shows its screens only for as long as the holder of their token has access. */
export function GuardedProvider(props: GuardedProviderProps): ReactElement {
  const { connection: guarded, subject, children, ...rest } = props;
  const { connection, status, failure } = useSyncExternalStore(guarded.subscribe, guarded.state);
  // Nearly every screen needs it, so it loads beside the root's catalogues rather than after them.
  void vocabulary.load(rest.language);
  useRechecks(guarded);
  useEffect(() => {
    if (guarded.state().failure) guarded.recheck();
  }, [guarded, subject]);

  return (
    <EdafoProvider {...rest} connection={connection} navigation={NOWHERE}>
      {failure !== null && (
        <LoadFailure query={{ data: undefined, error: failure, retry: guarded.recheck }} />
      )}
      {status !== 'withdrawn' && <Curtain status={status}>{children}</Curtain>}
    </EdafoProvider>
  );
}
