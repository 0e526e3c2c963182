import { useEffect, type ReactElement } from 'react';
import type { Ability } from '../../src/domain/abilities';
import { onDemand } from '../../src/runtime';
import { Users } from '../../src/ui/icons';
import type { ClientSection } from '../../widgets/client-list';
import { useHost } from '../context';
import { messages } from '../messages';
import { titlesFrom, type Route } from '../routing/route';

const title = titlesFrom(messages);
const load = () => import('../../widgets/client-list');
const ClientList = onDemand(load, 'ClientList');
const NewProspect = onDemand(load, 'NewProspect');
const CompanyEditor = onDemand(load, 'CompanyEditor');

/** Coming to the list ends the work for the last client. */
function ClientsScreen({ section }: { section: ClientSection }): ReactElement {
  const { session } = useHost();
  useEffect(() => session.chooseClient(null), [session]);
  return <ClientList section={section} />;
}

function list(path: string, section: ClientSection, access: Ability): Route {
  return {
    path,
    access,
    title: title(`title.${section}`),
    continuity: 'clients',
    render: () => <ClientsScreen section={section} />,
  };
}

export const clientRoutes: Route[] = [
  {
    ...list('/seller-list/client', 'clients', 'viewClients'),
    menu: { intent: { to: 'clients' }, icon: Users },
  },
  list('/seller-list/prospect', 'prospects', 'manageClients'),
  list('/seller-list/seller', 'sellers', 'viewSellers'),
  list('/favorite', 'favourites', 'viewClients'),
  {
    path: '/prospect-new-form',
    title: title('title.prospect'),
    access: 'manageClients',
    back: () => ({ to: 'prospects' }),
    render: () => <NewProspect />,
  },
  {
    path: '/prospect-update-form/:id',
    title: title('title.prospect'),
    access: 'manageClients',
    back: () => ({ to: 'prospects' }),
    render: ({ param }) => <CompanyEditor companyId={param('id')} />,
  },
  {
    path: '/client-form/:id',
    title: title('title.client'),
    access: 'manageClients',
    back: () => ({ to: 'clients' }),
    render: ({ param }) => <CompanyEditor companyId={param('id')} />,
  },
];
