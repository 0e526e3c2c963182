import { useEffect, type ReactElement, type ReactNode } from 'react';
import { getClient } from '../../src/contract/farms/clients';
import type { Call, InputOf, ReplyOf } from '../../src/contract/toolkit';
import { useAccess, useQuery, type Query } from '../../src/runtime';
import { useCurrentClient, useHost } from '../context';

/** Makes this organisation the one being worked on, if it is not already. */
export function useSwitchClient(clientId: string | undefined): Query<unknown> {
  const { session } = useHost();
  const isOther = useCurrentClient()?.id !== clientId;
  const query = useQuery(getClient, clientId && isOther ? { clientId } : null);
  const found = query.data?.client;
  useEffect(() => {
    if (found) session.chooseClient({ id: found._id, name: found.companyName });
  }, [session, found]);
  return query;
}

interface FollowClientProps<C extends Call> {
  /** Where the screen makes the same read, the two share one request. */
  call: C;
  input: InputOf<C>;
  clientOf: (reply: ReplyOf<C>) => string | undefined;
  children: ReactNode;
}

/**
 * For a screen about one record: a link to it switches staff to its client, without waiting for that.
 * Routes load with every screen, so where the call's shapes are large, use this in `host/screens`.
 */
export function FollowClient<C extends Call>({
  call,
  input,
  clientOf,
  children,
}: FollowClientProps<C>): ReactElement {
  const { data } = useQuery(call, useAccess().can('viewClients') ? input : null);
  useSwitchClient(data === undefined ? undefined : clientOf(data));
  return <>{children}</>;
}
