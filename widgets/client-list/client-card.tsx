import type { ReactElement } from 'react';
import type { Client } from '../../src/contract/farms/clients';
import { LinkBadge } from '../../src/parts/link-mail/link-badge';
import { Link } from '../../src/runtime';
import { Badge } from '../../src/ui/feedback';
import { useFormat, useMessages } from '../../src/ui/language';
import { ClientActions } from './client-actions';
import { messages } from './messages';

/** The first letters of a name's last two words: farms' names tend to begin alike. */
function monogram(name: string): string {
  const initials = name.match(/(?<![\p{L}\d])[\p{Lu}\d]/gu) ?? [...name].slice(0, 1);
  return initials.slice(-2).join('').toUpperCase();
}

export function ClientCard({ client }: { client: Client }): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const { _id: clientId, companyName: name, address, areaCount, hectares, dueSamples } = client;
  // A copy that an earlier release stored on the device has no invitation.
  const isInvited = ['pending', 'expired'].includes(client.invitation?.status);
  return (
    <li className="card row roomy" part="card">
      <span className="emblem" aria-hidden>
        {monogram(name)}
      </span>
      <div className="grow">
        <Link className="card-link" intent={{ to: 'client', clientId, name }}>
          {name}
        </Link>
        <p className="muted small">{[address.city, address.state].filter(Boolean).join(', ')}</p>
        <p className="small">
          {t('areas', { count: areaCount })} · {format.hectares(hectares)}
        </p>
        {dueSamples > 0 && <Badge tone="warning">{t('due', { count: dueSamples })}</Badge>}{' '}
        {isInvited && <LinkBadge link={client.invitation.link} isInvited />}
      </div>
      <ClientActions client={client} />
    </li>
  );
}
