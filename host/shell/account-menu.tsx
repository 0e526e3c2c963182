import { Suspense, useState, type ReactElement } from 'react';
import { fullName } from '../../src/domain/text';
import { Link, useAccess } from '../../src/runtime';
import { Bell, Building2, CircleUser } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { DistributorDialog } from '../../widgets/account';
import { useHost } from '../context';
import { GetApp } from '../install/get-app';
import { messages } from '../messages';
import { messages as pushWords } from '../push/messages';
import { urlOf } from '../routing/urls';
import { LanguageToggle } from './language-toggle';
import { SignOutButton } from './sign-out-button';

/** The lower part of the menu: who is signed in, and what they can change about that. */
export function AccountMenu({ onDone }: { onDone?: () => void }): ReactElement {
  const t = useMessages(messages);
  const p = useMessages(pushWords);
  const { session, router } = useHost();
  const { account, can } = useAccess();
  const [changing, setChanging] = useState(false);

  return (
    <div className="menu-account">
      <Link className="menu-item" intent={{ to: 'profile' }}>
        <CircleUser />
        <span className="menu-user grow">
          <span className="visually-hidden">{t('title.profile')}: </span>
          <span className="truncate">{account && fullName(account)}</span>
          <span className="muted small truncate">{account?.email}</span>
        </span>
      </Link>
      {can('viewFarm') && (
        <Link className="menu-item" intent={{ to: 'notifications' }}>
          <Bell />
          {p('title')}
        </Link>
      )}
      {can('changeDistributor') && (
        <button
          type="button"
          className="menu-item"
          onClick={() => router.confirmLeaving(() => setChanging(true))}
        >
          <Building2 />
          {t('changeDistributor')}
        </button>
      )}
      <GetApp className="menu-item" />
      <SignOutButton />
      <LanguageToggle />
      <Suspense>
        {changing && (
          <DistributorDialog
            onClose={() => setChanging(false)}
            onChanged={(changed) => {
              setChanging(false);
              router.open(urlOf({ to: 'clients' }), { force: true });
              session.update(changed);
              onDone?.();
            }}
          />
        )}
      </Suspense>
    </div>
  );
}
