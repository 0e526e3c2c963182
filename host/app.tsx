import { Suspense, useEffect, useMemo, type ReactElement } from 'react';
import { onDemand } from '../src/runtime';
import { EdafoProvider } from '../src/runtime/provider';
import { Loading } from '../src/ui/states';
import { useHost, useSessionState } from './context';
import { UpdatePrompt } from './install/update-prompt';
import { CurrentScreen } from './routing/current-screen';
import { createNavigation } from './routing/navigation';
import { useConnection } from './session/use-connection';

const PushWatch = onDemand(() => import('./push/push-watch'), 'PushWatch');

const mayHavePush = (): boolean =>
  'Notification' in window && Notification.permission === 'granted';

export function App(): ReactElement {
  const host = useHost();
  const { account, language } = useSessionState();

  const navigation = useMemo(() => createNavigation(host), [host]);
  const { connection, isReady } = useConnection();
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  return (
    <EdafoProvider
      connection={connection}
      navigation={navigation}
      account={account}
      language={language}
      units={account?.units}
      theme="auto"
    >
      {isReady ? <CurrentScreen /> : <Loading />}
      <UpdatePrompt />
      <Suspense>{(account !== null || mayHavePush()) && <PushWatch />}</Suspense>
    </EdafoProvider>
  );
}
