import { lazy, type ReactElement } from 'react';
import { useSnapshot } from 'valtio';
import { useAccess } from '../../src/runtime';
import { useStyles } from '../../src/ui/styles';
import { useHost } from '../context';
import { ROUTES } from '../routes';
import { notFound } from '../routes/not-found';
import { PublicPage } from '../shell/public-page';
import css from '../shell/shell.css?inline';
import { ClientGate } from './client-gate';
import { Redirect } from './redirect';
import { matchRoute, type Match } from './route';
import { returnUrl, signInUrl, startUrl } from './start';

const Shell = lazy(async () => ({ default: (await import('../shell/shell')).Shell }));

const NOT_FOUND: Match = { route: notFound, param: () => '' };

/** Shows the screen that the URL names, if this user may see it. */
export function CurrentScreen(): ReactElement {
  useStyles(css);
  const { url } = useSnapshot(useHost().router.state, { sync: true });
  const { account, can } = useAccess();
  const match = matchRoute(ROUTES, url) ?? NOT_FOUND;
  const { access } = match.route;

  if (access === 'guest' && account) return <Redirect url={returnUrl(match.param('next'))} />;
  if (access === 'guest' || access === 'public') {
    return (
      <PublicPage title={match.route.title}>
        {match.route.render({ ...match, clientId: '' })}
      </PublicPage>
    );
  }
  if (!account) return <Redirect url={signInUrl(url)} />;
  if (url.split('?')[0] === '/') return <Redirect url={startUrl(account.role)} />;

  const { route, param } = can(access) ? match : NOT_FOUND;
  const screenKey = route.continuity ?? url.split('?')[0] ?? '';
  const input = { param, clientId: '' };
  return (
    <Shell route={route} input={input} screenKey={screenKey}>
      {route.client ? (
        <ClientGate param={param}>{(clientId) => route.render({ param, clientId })}</ClientGate>
      ) : (
        route.render(input)
      )}
    </Shell>
  );
}
