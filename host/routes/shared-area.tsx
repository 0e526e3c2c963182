import { useMemo, useSyncExternalStore, type ReactElement } from 'react';
import { createConnection } from '../../src/client/connection';
import { fetchedTokens } from '../../src/client/tokens';
import { getInstallation } from '../../src/contract/operations/installation';
import { getAccount } from '../../src/contract/accounts/sessions';
import { Loaded, useQuery } from '../../src/runtime';
import { NOWHERE } from '../../src/runtime/intents';
import { EdafoProvider } from '../../src/runtime/provider';
import { Badge } from '../../src/ui/feedback';
import { useLanguage, useMessages } from '../../src/ui/language';
import { AreaProfile } from '../../widgets/area-profile';
import { messages } from '../messages';

function onHashChange(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

function LinkedProfile(): ReactElement {
  const t = useMessages(messages);
  const isDemo = useQuery(getInstallation, {}).data?.demo;
  return (
    <>
      {isDemo && (
        <p className="shared-demo">
          <Badge tone="warning">{t('demoNote')}</Badge>
        </p>
      )}
      <Loaded query={useQuery(getAccount, {})}>
        {({ user }) => <AreaProfile areaId={user.embed?.areaId ?? ''} />}
      </Loaded>
    </>
  );
}

/** What a public link opens. It calls with the link's own token, even for someone who is signed in. */
export function SharedArea(): ReactElement {
  const token = useSyncExternalStore(onHashChange, () => location.hash.slice(1));
  const connection = useMemo(
    () => createConnection({ apiBase: '/api', tokens: fetchedTokens(async () => token) }),
    [token],
  );
  return (
    <EdafoProvider
      connection={connection}
      navigation={NOWHERE}
      language={useLanguage()}
      theme="auto"
    >
      <LinkedProfile />
    </EdafoProvider>
  );
}
