import { useEffect, useMemo, type ReactElement } from 'react';
import { createConnection } from '../src/client/connection';
import { draftStore } from '../src/offline/drafts';
import { EdafoProvider } from '../src/runtime/provider';
import { useHost, useSessionState } from './context';
import { UpdatePrompt } from './install/update-prompt';
import { PushWatch } from './push/push-watch';
import { CurrentScreen } from './routing/current-screen';
import { createNavigation } from './routing/navigation';

export function App(): ReactElement {
  const host = useHost();
  const { account, language } = useSessionState();
  const userId = account?.userId;

  const navigation = useMemo(() => createNavigation(host), [host]);
  const connection = useMemo(
    () =>
      createConnection({
        apiBase: '/api',
        tokens: host.session.tokens,
        drafts: userId ? draftStore(userId) : undefined,
      }),
    [host, userId],
  );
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
      <CurrentScreen />
      <UpdatePrompt />
      <PushWatch />
    </EdafoProvider>
  );
}
