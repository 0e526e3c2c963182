import { useMemo, type ReactElement } from 'react';
import { useRuntime } from '../../src/runtime';
import { Notifications } from '../../widgets/notifications';
import { useSessionState } from '../context';
import { pushDevice } from './device';

export function NotificationsScreen(): ReactElement {
  const { connection } = useRuntime();
  const userId = useSessionState().account?.userId ?? '';
  const push = useMemo(() => pushDevice(connection, userId), [connection, userId]);
  return <Notifications push={push} />;
}
