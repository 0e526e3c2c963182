import { useMemo, useSyncExternalStore, type ReactElement } from 'react';
import { guardConnection } from '../../src/client/guarded-connection';
import { getInstallation } from '../../src/contract/operations/installation';
import { getAccount } from '../../src/contract/accounts/sessions';
import { isLinkToken } from '../../src/domain/link-token';
import { pickUnits } from '../../src/domain/units';
import { Loaded, useQuery } from '../../src/runtime';
import { GuardedProvider } from '../../src/runtime/element/guarded-provider';
import { Badge } from '../../src/ui/feedback';
import { useLanguage, useMessages } from '../../src/ui/language';
import { Failed } from '../../src/ui/states';
import { AreaProfile } from '../../widgets/area-profile';
import { messages } from '../messages';
import { onHashChange } from '../routing/hash';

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
  const connection = useMemo(() => guardConnection('/api', async () => token), [token]);
  const language = useLanguage();
  const units = pickUnits(new URLSearchParams(location.search).get('units') ?? undefined);
  const t = useMessages(messages);
  if (!isLinkToken(token)) return <Failed title={t('brokenLink')} cause={t('brokenLinkText')} />;
  return (
    <GuardedProvider connection={connection} language={language} units={units} theme="auto">
      <LinkedProfile />
    </GuardedProvider>
  );
}
