import type { ReactElement } from 'react';
import { vocabulary } from '../../src/i18n/vocabulary';
import { useAccess } from '../../src/runtime';
import { useLanguage } from '../../src/ui/language';
import { ROUTES } from '../routes';
import { notFound } from '../routes/not-found';
import { Shell } from '../shell/shell';
import { ClientGate } from './client-gate';
import { matchRoute, type Match } from './route';

const NOT_FOUND: Match = { route: notFound, param: () => '' };

/** A signed-in user's screen, in the shell. One that their role may not use is not found. */
export function PrivateScreen({ url }: { url: string }): ReactElement {
  const { can } = useAccess();
  // Nearly every screen needs it, so it loads beside the screen's code rather than after it.
  void vocabulary.load(useLanguage());
  const match = matchRoute(ROUTES, url);
  const { route, param } = match && can(match.route.access) ? match : NOT_FOUND;
  const input = { param, clientId: '' };
  return (
    <Shell route={route} input={input} screenKey={route.continuity ?? url.split('?')[0] ?? ''}>
      {route.client ? (
        <ClientGate param={param}>{(clientId) => route.render({ param, clientId })}</ClientGate>
      ) : (
        route.render(input)
      )}
    </Shell>
  );
}
