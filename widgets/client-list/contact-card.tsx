import type { ReactElement } from 'react';
import { setFavourite, type Client } from '../../src/contract/farms/clients';
import { fullName } from '../../src/domain/text';
import { Link, useAction, useSend } from '../../src/runtime';
import { IconButton } from '../../src/ui/button';
import { ThumbsUp } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { messages } from './messages';

export function ContactCard({ client }: { client: Client }): ReactElement {
  const t = useMessages(messages);
  const notify = useNotify();
  const send = useSend();
  const { _id: clientId, companyName: name, email, phone, isOnList } = client;
  const toggle = useAction(async () => {
    await send(setFavourite, { clientId, addToList: !isOnList });
    notify('good', t(isOnList ? 'favouriteRemoved' : 'favouriteAdded'), 1000);
  });
  return (
    <li className="card row roomy" part="card">
      <div className="grow">
        <Link className="card-link" intent={{ to: 'client', clientId, name }}>
          {name}
        </Link>
        <p className="small">{[fullName(client), phone].filter(Boolean).join(' · ')}</p>
        <p className="muted small truncate">{email}</p>
      </div>
      <IconButton
        icon={ThumbsUp}
        variant={isOnList ? 'primary' : 'plain'}
        label={t('favourite', { name })}
        aria-pressed={isOnList}
        onClick={toggle.run}
      />
    </li>
  );
}
