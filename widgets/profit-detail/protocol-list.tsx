import { useState, type ReactElement } from 'react';
import { filterProtocols } from '../../src/contract/advice/proposals';
import { PROTOCOL_STATUSES, type ProtocolStatus } from '../../src/domain/protocol-status';
import { common } from '../../src/i18n/common';
import { proposalWords } from '../../src/i18n/proposals';
import { LinkButton, PagedList, useAccess, usePages } from '../../src/runtime';
import { ChoiceField, optionsOf, SearchField } from '../../src/ui/fields';
import { ClipboardList, Plus, SearchX } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { ActionBar, Page } from '../../src/ui/layout';
import { Empty } from '../../src/ui/states';
import { useDebounced } from '../../src/ui/use-debounced';
import { messages } from './messages';
import { ProtocolCard } from './protocol-card';

export function ProtocolList({ clientId }: { clientId: string }): ReactElement {
  const t = useMessages(messages);
  const p = useMessages(proposalWords);
  const c = useMessages(common);
  const [status, setStatus] = useState<ProtocolStatus | 'ALL'>('ALL');
  const [typed, setTyped] = useState('');
  const name = useDebounced(typed.trim());
  const pages = usePages(
    filterProtocols,
    { clientId, status, name },
    { itemsOf: (reply) => reply.profits },
  );
  const statuses = optionsOf(['ALL', ...PROTOCOL_STATUSES], (key) =>
    key === 'ALL' ? t('all') : p(`status.${key}`),
  );
  const empty =
    name || status !== 'ALL' ? (
      <Empty icon={SearchX} title={c('noMatches')} />
    ) : (
      <Empty icon={ClipboardList} title={t('none')} text={t('noneText')} />
    );

  return (
    <Page>
      <SearchField label={t('search')} value={typed} onChange={setTyped} />
      <ChoiceField
        label={p('status')}
        hideLabel
        scroll
        value={status}
        options={statuses}
        onChange={setStatus}
      />
      <PagedList pages={pages} empty={empty} failure={t('loadFailed')}>
        {(protocol) => <ProtocolCard key={protocol._id} protocol={protocol} />}
      </PagedList>
      {useAccess().can('manageProfits') && (
        <ActionBar>
          <LinkButton variant="primary" icon={Plus} intent={{ to: 'new-protocol' }}>
            {t('addProtocol')}
          </LinkButton>
        </ActionBar>
      )}
    </Page>
  );
}
