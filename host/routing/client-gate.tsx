import type { ReactElement, ReactNode } from 'react';
import { getArea } from '../../src/contract/farms/areas';
import { LoadFailure, useQuery } from '../../src/runtime';
import { Loading } from '../../src/ui/states';
import { useCurrentClient } from '../context';
import { useSwitchClient } from './follow-client';
import { Redirect } from './redirect';
import type { ScreenInput } from './route';
import { urlOf } from './urls';

interface ClientGateProps extends Pick<ScreenInput, 'param'> {
  children: (clientId: string) => ReactNode;
}

/** Settles which organisation a screen is about. A link to an area or a client switches to it. */
export function ClientGate({ param, children }: ClientGateProps): ReactElement {
  const current = useCurrentClient();
  const areaId = param('areaId');
  const area = useQuery(getArea, areaId ? { id: areaId } : null);
  const linkedId = area.data?.soilArea.client ?? param('clientId');
  const isOther = linkedId !== '' && linkedId !== current?.id;
  const linked = useSwitchClient(linkedId);

  if (current && !isOther) return <>{children(current.id)}</>;
  const failed = [area, linked].find(({ error }) => error);
  if (failed) return <LoadFailure query={failed} />;
  return areaId || isOther ? <Loading /> : <Redirect url={urlOf({ to: 'clients' })} />;
}
