import { onDemand } from '../../src/runtime';
import { defineWidget } from '../../src/runtime/element/widget';
import { ClientList } from './client-list';
import { ClientSummary } from './client-summary';
import { definition } from './definition';

const forms = () => import('./company-form');
const NewProspect = onDemand(forms, 'NewProspect');
const CompanyEditor = onDemand(forms, 'CompanyEditor');

export default defineWidget({
  definition,
  start: ({ section }) => ({ to: section === 'prospects' ? section : 'clients' }),
  screens: {
    clients: () => <ClientList section="clients" />,
    prospects: () => <ClientList section="prospects" />,
    favourites: () => <ClientList section="favourites" />,
    sellers: () => <ClientList section="sellers" />,
    client: ({ clientId }) => <ClientSummary clientId={clientId} />,
    'client-form': ({ clientId }, { can }) =>
      can('manageClients') && <CompanyEditor companyId={clientId} />,
    'prospect-form': ({ prospectId }, { can }) =>
      can('manageClients') &&
      (prospectId ? <CompanyEditor companyId={prospectId} /> : <NewProspect />),
  },
});
