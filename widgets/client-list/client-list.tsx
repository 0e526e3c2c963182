import { useState, type ReactElement } from 'react';
import { listClients, type Client } from '../../src/contract/clients';
import { common } from '../../src/i18n/common';
import { PagedList, usePages } from '../../src/runtime';
import { SearchField } from '../../src/ui/fields';
import { SearchX, Users } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Page } from '../../src/ui/layout';
import { Empty } from '../../src/ui/states';
import { useDebounced } from '../../src/ui/use-debounced';
import { ClientCard } from './client-card';
import { messages } from './messages';

const PAGING = { itemsOf: ({ clients }: { clients: Client[] }): Client[] => clients };

export function ClientList(): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed.trim());
  const pages = usePages(listClients, { search }, PAGING);
  const empty = search ? (
    <Empty icon={SearchX} title={c('noMatches')} />
  ) : (
    <Empty icon={Users} title={t('none')} text={t('noneText')} />
  );

  return (
    <Page>
      <SearchField label={t('search')} value={typed} onChange={setTyped} />
      <PagedList pages={pages} empty={empty} skeletons={24}>
        {(client) => <ClientCard key={client._id} client={client} />}
      </PagedList>
    </Page>
  );
}
