import { useState, type ReactElement } from 'react';
import {
  createPublicLink,
  listPublicLinks,
  revokePublicLink,
  type PublicLink,
} from '../../src/contract/partners/public-links';
import { CopyBlock } from '../../src/parts/copy-block';
import { Loaded, useAction, useQuery, useSend } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Dialog, DialogActions } from '../../src/ui/dialog';
import { Link2 } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { messages } from './messages';

function LinkRow({ link, url }: { link: PublicLink; url?: string }): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const notify = useNotify();
  const send = useSend();
  const revoke = useAction(async () => {
    await send(revokePublicLink, link);
    notify('good', t('linkRevoked'));
  });
  return (
    <li className="stack tight">
      <div className="row apart">
        <p className="small">
          {t('linkMade', { name: link.createdBy, date: format.dateTime(link.createdAt) })}
        </p>
        <Button busy={revoke.busy} onClick={revoke.run}>
          {t('revokeLink')}
        </Button>
      </div>
      {url && <CopyBlock label={t('linkShownOnce')} text={url} />}
    </li>
  );
}

/** Makes and revokes the links by which anyone can see this profile. */
export function ShareDialog({
  areaId,
  onClose,
}: {
  areaId: string;
  onClose: () => void;
}): ReactElement {
  const t = useMessages(messages);
  const send = useSend();
  const [urls, setUrls] = useState<Record<string, string>>({});
  const create = useAction(async () => {
    const { link, url } = await send(createPublicLink, { areaId });
    setUrls({ ...urls, [link._id]: url });
  });
  return (
    <Dialog title={t('share')} onClose={onClose}>
      <p>{t('shareText')}</p>
      <Loaded query={useQuery(listPublicLinks, { areaId })}>
        {({ links }) =>
          links.length === 0 ? (
            <p className="muted">{t('noLinks')}</p>
          ) : (
            <ul className="divided">
              {links.map((link) => (
                <LinkRow key={link._id} link={link} url={urls[link._id]} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <DialogActions>
        <Button variant="primary" icon={Link2} busy={create.busy} onClick={create.run}>
          {t('newLink')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
