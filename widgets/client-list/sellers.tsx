import { useState, type ReactElement } from 'react';
import { listSellers, type Seller } from '../../src/contract/farms/clients';
import { common } from '../../src/i18n/common';
import { vocabulary } from '../../src/i18n/vocabulary';
import { PagedList, usePages } from '../../src/runtime';
import { IconButton } from '../../src/ui/button';
import { SearchField } from '../../src/ui/fields';
import { ArrowLeft, Users } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Empty } from '../../src/ui/states';
import { useDebounced } from '../../src/ui/use-debounced';
import { Companies } from './companies';
import { messages } from './messages';

/** The distributor's sellers and advisors, and the clients of the one that is opened. */
export function Sellers(): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const word = useMessages(vocabulary);
  const [typed, setTyped] = useState('');
  const [opened, setOpened] = useState<Seller | null>(null);
  const search = useDebounced(typed.trim());
  const pages = usePages(listSellers, { search }, { itemsOf: (reply) => reply.sellers });

  if (opened) {
    return (
      <>
        <div className="row">
          <IconButton icon={ArrowLeft} label={c('back')} onClick={() => setOpened(null)} />
          <h2>{t('clientsOf', { name: opened.name })}</h2>
        </div>
        <Companies kind="clients" sellerId={opened._id} />
      </>
    );
  }
  return (
    <>
      <SearchField label={t('searchSellers')} value={typed} onChange={setTyped} />
      <PagedList
        pages={pages}
        empty={<Empty icon={Users} title={search ? c('noMatches') : t('noSellers')} />}
      >
        {(seller) => (
          <li key={seller._id} className="card" part="card">
            <button type="button" className="card-link" onClick={() => setOpened(seller)}>
              {seller.name}
            </button>
            <p className="muted small truncate">{seller.email}</p>
            <p className="small">
              {word(`role.${seller.role}`)} · {t('clientCount', { count: seller.clientCount })}
            </p>
          </li>
        )}
      </PagedList>
    </>
  );
}
