import { useState, type ReactElement } from 'react';
import {
  listClients,
  listContacts,
  listProspects,
  type Client,
} from '../../src/contract/farms/clients';
import { countAttentionByClient } from '../../src/contract/results/attention';
import type { Call, Of } from '../../src/contract/toolkit';
import { common } from '../../src/i18n/common';
import { PagedList, useAccess, usePages, useQuery } from '../../src/runtime';
import { SearchField } from '../../src/ui/fields';
import { SearchX, Users } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Empty } from '../../src/ui/states';
import { useDebounced } from '../../src/ui/use-debounced';
import { ClientCard } from './client-card';
import { ContactCard } from './contact-card';
import { messages } from './messages';

type Reply = Partial<Record<'clients' | 'prospectus' | 'contacts', Client[]>>;

const CALLS: Record<CompaniesProps['kind'], Call<typeof listClients.request, Of<Reply>>> = {
  clients: listClients,
  prospects: listProspects,
  favourites: listContacts,
};
const PAGING = {
  itemsOf: (reply: Reply): Client[] => reply.clients ?? reply.prospectus ?? reply.contacts ?? [],
};

interface CompaniesProps {
  kind: 'clients' | 'prospects' | 'favourites';
  sellerId?: string;
}

export function Companies({ kind, sellerId }: CompaniesProps): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed.trim());
  const pages = usePages(CALLS[kind], { search, sellerId }, PAGING);
  const isProspects = kind === 'prospects';
  const mayRead = useAccess().can('viewResults') && kind !== 'favourites';
  const needs = useQuery(countAttentionByClient, mayRead ? {} : null).data?.clients;
  const none = (
    <Empty
      icon={Users}
      title={t(isProspects ? 'noProspects' : 'none')}
      text={t(isProspects ? 'noProspectsText' : 'noneText')}
    />
  );

  return (
    <>
      <SearchField
        label={t(isProspects ? 'searchProspects' : 'search')}
        value={typed}
        onChange={setTyped}
      />
      <PagedList
        pages={pages}
        skeletons={24}
        empty={search ? <Empty icon={SearchX} title={c('noMatches')} /> : none}
      >
        {(client) =>
          kind === 'favourites' ? (
            <ContactCard key={client._id} client={client} />
          ) : (
            <ClientCard
              key={client._id}
              client={client}
              needs={needs?.find(({ _id }) => _id === client._id)}
            />
          )
        }
      </PagedList>
    </>
  );
}
