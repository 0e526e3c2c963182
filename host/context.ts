import { createContext, useContext } from 'react';
import { useSnapshot } from 'valtio';
import type { Installer } from './install/install';
import type { Router } from './routing/router';
import type { Session } from './session/session';
import type { SessionState } from './session/state';

export interface Host {
  session: Session;
  router: Router;
  installer: Installer;
}

export const HostContext = createContext<Host | null>(null);

export function useHost(): Host {
  const host = useContext(HostContext);
  if (!host) throw new Error('The app was rendered without its host');
  return host;
}

export function useSessionState(): Readonly<SessionState> {
  return useSnapshot(useHost().session.state, { sync: true }) as SessionState;
}

/** The organisation being worked on: a farm user's own, or the client that staff have chosen. */
export function useCurrentClient(): SessionState['client'] {
  const { account, client } = useSessionState();
  const own = account?.commercialOrganizationId;
  return own ? { id: own, name: account.companyName ?? '' } : client;
}
