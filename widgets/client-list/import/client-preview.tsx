import type { ReactElement } from 'react';
import { fullName } from '../../../src/domain/text';
import type { ListedClient } from '../../../src/formats/clients';
import { ShortList } from '../../../src/parts/files/short-list';
import { useMessages } from '../../../src/ui/language';
import { messages } from './messages';

export function ClientPreview({ clients }: { clients: readonly ListedClient[] }): ReactElement {
  const t = useMessages(messages);
  return (
    <section className="stack tight">
      <h3>{t('found', { count: clients.length })}</h3>
      <ShortList items={clients} length={5} className="divided">
        {({ line, companyName, email, phone, address, ...contact }) => (
          <li key={line}>
            <strong>{companyName}</strong>
            <p className="muted small">
              {[fullName(contact), email, phone, address.city, address.state]
                .filter(Boolean)
                .join(' · ')}
            </p>
          </li>
        )}
      </ShortList>
    </section>
  );
}
