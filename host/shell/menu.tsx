import { Fragment, type ReactElement } from 'react';
import { Link, useAccess, type Intent } from '../../src/runtime';
import { useMessages } from '../../src/ui/language';
import { useCurrentClient } from '../context';
import { messages } from '../messages';
import { ROUTES } from '../routes';
import type { Route } from '../routing/route';
import { AccountMenu } from './account-menu';
import { Copyright } from './copyright';
import { menuGroups } from './menu-groups';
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

interface MenuProps {
  current: Route;
  /** Where the screen's back arrow leads, which stands for a screen that has no item of its own. */
  parent?: Intent;
  onDone?: () => void;
}

/** What the drawer holds on a phone, and the side bar on a wide screen. */
export function Menu({ current, parent, onDone }: MenuProps): ReactElement {
  const t = useMessages(messages);
  const { account, can } = useAccess();
  const client = useCurrentClient();
  const listed = ROUTES.filter((route): route is Listed => route.menu !== undefined)
    .filter(({ access, menu }) => can(access) && menu.hiddenFrom !== account?.role)
    .filter((route) => client !== null || !route.client);
  const groups = (account ? menuGroups(account.role) : [])
    .map(({ heading, places }) => ({
      heading: heading && t(`menu.${heading}`),
      routes: places.flatMap((place) => listed.filter(({ menu }) => menu.intent.to === place)),
    }))
    .filter(({ routes }) => routes.length > 0);
  const isShown = (route: Listed): boolean =>
    route === current ||
    route.menu.intent.to === parent?.to ||
    (route.continuity !== undefined && route.continuity === current.continuity);

  return (
    <div className="menu stack">
      <div className="menu-brand row roomy">
        <img src="/icon.svg" alt="" width={32} height={32} />
        Edafo
      </div>
      <nav aria-label={t('menu')}>
        {groups.map(({ heading, routes }) => (
          <Fragment key={heading}>
            {heading && (
              <p className="menu-heading muted small" aria-hidden>
                {heading}
              </p>
            )}
            <ul aria-label={heading ?? undefined}>
              {routes.map((route) => (
                <MenuItem key={route.path} route={route} current={isShown(route)} />
              ))}
            </ul>
          </Fragment>
        ))}
      </nav>
      <AccountMenu onDone={onDone} />
      <Copyright />
    </div>
  );
}
