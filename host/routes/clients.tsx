import { useEffect, type ReactElement } from 'react';
import { Users } from '../../src/ui/icons';
import { useHost } from '../context';
import { messages } from '../messages';
import { screen, titlesFrom, type Route } from '../routing/route';

const title = titlesFrom(messages);
const ClientList = screen(
  () => import('../../widgets/client-list'),
  (widget) => widget.ClientList,
);

/** Coming to the list ends the work for the last client. */
function ClientsScreen(): ReactElement {
  const { session } = useHost();
  useEffect(() => session.chooseClient(null), [session]);
  return <ClientList />;
}

export const clientRoutes: Route[] = [
  {
    path: '/seller-list/client',
    title: title('title.clients'),
    access: 'viewClients',
    menu: { intent: { to: 'clients' }, icon: Users, order: 10 },
    render: () => <ClientsScreen />,
  },
];
