import type { ReactElement } from 'react';
import { useSnapshot } from 'valtio';
import { onDemand } from '../../src/runtime';
import { useStyles } from '../../src/ui/styles';
import css from '../app.css?inline';
import { useHost, useSessionState } from '../context';
import { OPEN_ROUTES } from '../routes/access';
import { PublicPage } from '../shell/public-page';
import { Redirect } from './redirect';
import { matchRoute } from './route';
import { returnUrl, signInUrl, startUrl } from './start';

const PrivateScreen = onDemand(() => import('./private-screen'), 'PrivateScreen');

/** Shows the screen that the URL names, or sends the user to the one that comes first. */
export function CurrentScreen(): ReactElement {
  useStyles(css);
  const { url } = useSnapshot(useHost().router.state, { sync: true });
  const { account } = useSessionState();
  const open = matchRoute(OPEN_ROUTES, url);

  if (open) {
    const { route, param } = open;
    if (route.access === 'guest' && account) return <Redirect url={returnUrl(param('next'))} />;
    return (
      <PublicPage title={route.title} wide={route.wide}>
        {route.render({ param, clientId: '' })}
      </PublicPage>
    );
  }
  if (!account) return <Redirect url={signInUrl(url)} />;
  return url.split('?')[0] === '/' ? (
    <Redirect url={startUrl(account.role)} />
  ) : (
    <PrivateScreen url={url} />
  );
}
