import type { ReactElement } from 'react';
import type { Client } from '../../src/contract/farms/clients';
import { LinkBadge } from '../../src/parts/link-mail/link-badge';
import { Link, useNavigation } from '../../src/runtime';
import { Badge, TONE_ICONS } from '../../src/ui/feedback';
import { useFormat, useMessages } from '../../src/ui/language';
import { ClientActions } from './client-actions';
import { messages } from './messages';

/** The first letters of a name's last two words: farms' names tend to begin alike. */
function monogram(name: string): string {
  const initials = name.match(/(?<![\p{L}\d])[\p{Lu}\d]/gu) ?? [...name].slice(0, 1);
  return initials.slice(-2).join('').toUpperCase();
}

/** How many of a client's areas need attention, and how many of those have a high threat. */
interface Needs {
  _id: string;
  count: number;
  high: number;
}

function AttentionCount({ _id, count, high }: Needs): ReactElement {
  const t = useMessages(messages);
  const { reaches } = useNavigation();
  const intent = { to: 'attention', client: _id } as const;
  const tone = high > 0 ? 'danger' : 'warning';
  const badge = (
    <Badge tone={tone} icon={TONE_ICONS[tone]}>
      {t('needAttention', { count })}
      {high > 0 && ` · ${t('high', { count: high })}`}
    </Badge>
  );
  // It is positioned so that it lies over the link that covers the card.
  return (
    <p style={{ position: 'relative', width: 'fit-content' }}>
      {reaches?.(intent) === false ? badge : <Link intent={intent}>{badge}</Link>}
    </p>
  );
}

export function ClientCard({ client, needs }: { client: Client; needs?: Needs }): ReactElement {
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
        {needs && <AttentionCount {...needs} />}
        {dueSamples > 0 && <Badge tone="warning">{t('due', { count: dueSamples })}</Badge>}{' '}
        {isInvited && <LinkBadge link={client.invitation.link} isInvited />}
      </div>
      <ClientActions client={client} />
    </li>
  );
}
