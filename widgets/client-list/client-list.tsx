import { useState, type ReactElement } from 'react';
import { countClients } from '../../src/contract/farms/clients';
import { LinkButton, useAccess, useNavigation, useQuery } from '../../src/runtime';
import { Plus } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { ActionBar, Page } from '../../src/ui/layout';
import { Tabs } from '../../src/ui/tabs';
import { Companies } from './companies';
import { ImportButton } from './import/import-button';
import { messages } from './messages';
import { Sellers } from './sellers';

export type ClientSection = 'clients' | 'prospects' | 'favourites' | 'sellers';

export function ClientList({
  section: wanted = 'clients',
}: {
  section?: ClientSection;
}): ReactElement {
  const t = useMessages(messages);
  const { account, can, spans } = useAccess();
  const mayAdd = can('manageClients') && spans('distributor');
  const { go } = useNavigation();
  const counts = useQuery(countClients, {}).data;
  // On a page with no router the choice of tab has to live here.
  const [chosen, setChosen] = useState({ over: wanted, section: wanted });
  const section = chosen.over === wanted ? chosen.section : wanted;

  const offered = {
    clients: true,
    prospects: can('manageClients') || account?.embed !== undefined,
    favourites: can('keepFavourites'),
    sellers: can('viewSellers'),
  };
  const tabs = (Object.keys(offered) as ClientSection[])
    .filter((value) => offered[value] || value === section)
    .map((value) => ({
      value,
      label: t(value),
      count: value === 'sellers' ? undefined : counts?.[value],
    }));

  function open(next: ClientSection): void {
    setChosen({ over: wanted, section: next });
    go({ to: next }, { replace: true });
  }

  return (
    <Page>
      <Tabs label={t('sections')} tabs={tabs} value={section} onChange={open}>
        {section === 'sellers' ? <Sellers /> : <Companies key={section} kind={section} />}
      </Tabs>
      <ActionBar>
        {counts && section === 'clients' && (
          <p className="action-note muted">{t('clientCount', { count: counts.clients })}</p>
        )}
        {mayAdd && (section === 'clients' || section === 'prospects') && (
          <ImportButton kind={section === 'clients' ? 'client' : 'prospect'} />
        )}
        {mayAdd && section !== 'sellers' && (
          <LinkButton
            variant="primary"
            icon={Plus}
            intent={{ to: section === 'favourites' ? 'prospects' : 'prospect-form' }}
          >
            {t('addProspect')}
          </LinkButton>
        )}
      </ActionBar>
    </Page>
  );
}
