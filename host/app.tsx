import { useEffect, useMemo, type ReactElement } from 'react';
import { EdafoProvider } from '../src/runtime/provider';
import { Loading } from '../src/ui/states';
import { useHost, useSessionState } from './context';
import { UpdatePrompt } from './install/update-prompt';
import { PushWatch } from './push/push-watch';
import { CurrentScreen } from './routing/current-screen';
import { createNavigation } from './routing/navigation';
import { useConnection } from './session/use-connection';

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
      theme="auto"
    >
      {isReady ? <CurrentScreen /> : <Loading />}
      <UpdatePrompt />
      <PushWatch />
    </EdafoProvider>
  );
}
