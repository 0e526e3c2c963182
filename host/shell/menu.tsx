import type { ReactElement } from 'react';
import { signOut } from '../../src/contract/sessions';
import { fullName } from '../../src/domain/text';
import { Link, useAccess, useAction, useSend } from '../../src/runtime';
import { LogOut } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { useCurrentClient, useHost } from '../context';
import { messages } from '../messages';
import { ROUTES } from '../routes';
import type { Route } from '../routing/route';
import { urlOf } from '../routing/urls';
import { LanguageToggle } from './language-toggle';
import { useTitleText } from './use-title';

type Listed = Route & Required<Pick<Route, 'menu'>>;

function MenuItem({ route, current }: { route: Listed; current: boolean }): ReactElement {
  const { intent, icon: Icon, title = route.title } = route.menu;
  return (
    <li>
      <Link className="menu-item" intent={intent} current={current}>
        <Icon />
        {useTitleText(title)}
      </Link>
    </li>
  );
}

/** What the drawer holds on a phone, and the side bar on a wide screen. */
export function Menu({ current }: { current: Route }): ReactElement {
  const t = useMessages(messages);
  const { session, router } = useHost();
  const { account, can } = useAccess();
  const client = useCurrentClient();
  const send = useSend();
  const listed = ROUTES.filter((route): route is Listed => route.menu !== undefined)
    .filter(({ access }) => can(access))
    .filter((route) => client !== null || !route.client)
    .sort((a, b) => a.menu.order - b.menu.order);

  const leave = useAction(async () => {
    // With no connection the token cannot be revoked, but this device must still forget it.
    await send(signOut, { pushToken: 'none' }).catch(() => undefined);
    router.open(urlOf({ to: 'home' }), { replace: true });
    session.end();
  });

  return (
    <div className="menu stack">
      <div className="menu-brand row roomy">
        <img src="/icon.svg" alt="" width={32} height={32} />
        Edafo
      </div>
      <nav aria-label={t('menu')}>
        <ul>
          {listed.map((route) => (
            <MenuItem key={route.path} route={route} current={route === current} />
          ))}
        </ul>
      </nav>
      <div className="menu-account stack tight">
        <div className="menu-user">
          <strong>{account && fullName(account)}</strong>
          <p className="muted small truncate">{account?.email}</p>
        </div>
        <LanguageToggle />
        <button type="button" className="menu-item" onClick={leave.run}>
          <LogOut />
          {t('signOut')}
        </button>
      </div>
    </div>
  );
}
