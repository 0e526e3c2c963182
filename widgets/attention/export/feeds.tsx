import { useState, type ReactElement } from 'react';
import { createFeed, listFeeds, revokeFeed, type Feed } from '../../../src/contract/results/feeds';
import type { TableFilter } from '../../../src/contract/results/table';
import { shorten } from '../../../src/domain/text';
import { CopyBlock } from '../../../src/parts/copy-block';
import { ConfirmAction, Loaded, useAction, useQuery, useSend } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { Link2 } from '../../../src/ui/icons';
import { useFormat, useMessages } from '../../../src/ui/language';
import { messages } from './messages';

function FeedRow({ feed, url }: { feed: Feed; url: string | undefined }): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const send = useSend();
  const [isAsking, setIsAsking] = useState(false);
  const { _id, name, createdAt, lastUsedAt } = feed;
  return (
    <li className="stack tight">
      <div className="row">
        <div className="grow">
          <strong>{name}</strong>
          <p className="muted small">
            {t('made', { date: format.dateTime(createdAt) })} ·{' '}
            {lastUsedAt ? t('lastRead', { date: format.dateTime(lastUsedAt) }) : t('neverRead')}
          </p>
        </div>
        <Button onClick={() => setIsAsking(true)}>{t('revoke')}</Button>
      </div>
      {url && <CopyBlock label={t('shownOnce')} text={url} />}
      {isAsking && (
        <ConfirmAction
          danger
          title={t('revokeTitle')}
          action={() => send(revokeFeed, { _id })}
          onClose={() => setIsAsking(false)}
        >
          {t('revokeText')}
        </ConfirmAction>
      )}
    </li>
  );
}

/** Makes and revokes the addresses from which a spreadsheet refreshes the table. */
export function Feeds({ filter, name }: { filter: TableFilter; name: string }): ReactElement {
  const t = useMessages(messages);
  const send = useSend();
  const [urls, setUrls] = useState<Record<string, string>>({});
  const create = useAction(async () => {
    const { feed, url } = await send(createFeed, { ...filter, name: shorten(name, 90) });
    setUrls({ ...urls, [feed._id]: url });
  });
  return (
    <section className="stack tight">
      <h3>{t('feeds')}</h3>
      <p className="muted small">{t('feedsText')}</p>
      <Button icon={Link2} busy={create.busy} onClick={create.run}>
        {t('newFeed')}
      </Button>
      <Loaded query={useQuery(listFeeds, {})}>
        {({ feeds }) => (
          <ul className="divided">
            {feeds.map((feed) => (
              <FeedRow key={feed._id} feed={feed} url={urls[feed._id]} />
            ))}
          </ul>
        )}
      </Loaded>
    </section>
  );
}
