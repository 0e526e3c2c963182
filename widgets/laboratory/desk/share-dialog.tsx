import { useState, type ReactElement } from 'react';
import {
  revokeReportLink,
  shareReport,
  type WalkIn,
} from '../../../src/contract/laboratory/front-desk';
import { CopyBlock } from '../../../src/parts/copy-block';
import { useAction, useSend } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { Dialog } from '../../../src/ui/dialog';
import { Link2, Mail, Paperclip } from '../../../src/ui/icons';
import { useFormat, useMessages } from '../../../src/ui/language';
import { useNotify } from '../../../src/ui/toasts';
import { messages } from './messages';

export function ShareDialog({
  walkIn,
  onClose,
}: {
  walkIn: WalkIn;
  onClose: () => void;
}): ReactElement {
  const { folio, customer, links } = walkIn;
  const t = useMessages(messages);
  const [format, send, notify] = [useFormat(), useSend(), useNotify()];
  const [made, setMade] = useState<{ linkId: string; url: string }>();
  const share = useAction(async (mail?: 'link' | 'pdf') => {
    const { link, url } = await send(shareReport, { folio, mail });
    if (mail) notify('good', t('mailed', { email: link.mailedTo }));
    else setMade({ linkId: link._id, url });
  });
  const revoke = useAction(async (linkId: string) => {
    await send(revokeReportLink, { linkId });
    if (made?.linkId === linkId) setMade(undefined);
  });
  return (
    <Dialog title={t('share')} onClose={onClose}>
      <p>{t('shareText')}</p>
      {customer.email && <strong>{customer.email}</strong>}
      <div className="row wrap">
        <Button icon={Paperclip} busy={share.busy} onClick={() => share.run('pdf')}>
          {t('mailPdf')}
        </Button>
        <Button icon={Mail} busy={share.busy} onClick={() => share.run('link')}>
          {t('mailLink')}
        </Button>
        <Button icon={Link2} busy={share.busy} onClick={() => share.run()}>
          {t('makeLink')}
        </Button>
      </div>
      {made && <CopyBlock label={t('shownOnce')} text={made.url} />}
      <ul className="divided">
        {links.map(({ _id, createdAt, mailedTo }) => (
          <li key={_id} className="row apart">
            <span className="grow small">
              {[format.dateTime(createdAt), mailedTo].filter(Boolean).join(' · ')}
            </span>
            <Button onClick={() => revoke.run(_id)}>{t('revoke')}</Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
