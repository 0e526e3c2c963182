import { useEffect, type ReactElement, type ReactNode } from 'react';
import { getArea } from '../../src/contract/areas';
import { getClient } from '../../src/contract/clients';
import { LoadFailure, useQuery } from '../../src/runtime';
import { Loading } from '../../src/ui/states';
import { useCurrentClient, useHost } from '../context';
import { Redirect } from './redirect';
import type { ScreenInput } from './route';
import { urlOf } from './urls';

interface ClientGateProps extends Pick<ScreenInput, 'param'> {
  children: (clientId: string) => ReactNode;
}

/** Settles which organisation a screen is about. A link to an area or a client switches to it. */
export function ClientGate({ param, children }: ClientGateProps): ReactElement {
  const { session } = useHost();
  const current = useCurrentClient();
  const areaId = param('areaId');
  const area = useQuery(getArea, areaId ? { id: areaId } : null);
  const linkedId = area.data?.soilArea.client ?? param('clientId');
  const isOther = linkedId !== '' && linkedId !== current?.id;
  const linked = useQuery(getClient, isOther ? { clientId: linkedId } : null);

  const found = linked.data?.client;
  useEffect(() => {
    if (found) session.chooseClient({ id: found._id, name: found.companyName });
  }, [session, found]);

  if (current && !isOther) return <>{children(current.id)}</>;
  const failed = [area, linked].find(({ error }) => error);
  if (failed) return <LoadFailure query={failed} />;
  return areaId || isOther ? <Loading /> : <Redirect url={urlOf({ to: 'clients' })} />;
}
