import type { ReactElement } from 'react';
import type { DraftStore, Outbox } from '../../../src/client/persistence';
import { failures } from '../../../src/i18n/failures';
import { useAction, useOutbox } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { Notice } from '../../../src/ui/feedback';
import { CloudCheck, CloudUpload } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { Empty, Failed, Loading } from '../../../src/ui/states';
import { messages } from '../messages';
import { FileActions } from './file-actions';
import { ItemCard } from './item-card';

/** All that the server has yet to take: what needs the user first, and then the rest in order. */
export function UnsentList({
  outbox,
  drafts,
}: {
  outbox: Outbox;
  drafts: DraftStore;
}): ReactElement {
  const t = useMessages(messages);
  const failure = useMessages(failures);
  const items = useOutbox((state) => state.items);
  const unreachable = useOutbox((state) => state.unreachable);
  const broken = useOutbox((state) => state.failure);
  const sync = useAction(outbox.sync);

  if (broken) return <Failed cause={failure(broken)} onRetry={sync.run} />;
  if (!items) return <Loading />;
  const refused = items.filter(({ status }) => status === 'refused');
  const others = items.filter(({ status }) => status !== 'refused');
  const isWaiting = others.some(({ status }) => status === 'waiting');

  return (
    <>
      {items.length === 0 && (
        <Empty icon={CloudCheck} title={t('allSent')} text={t('allSentText')} />
      )}
      {isWaiting && (
        <>
          <Notice tone={unreachable ? 'warning' : 'info'}>
            {unreachable === 'bad_reply' && `${failure(unreachable)} `}
            {t(unreachable ? 'waitingForSignal' : 'keepOpen')}
          </Notice>
          <Button variant="primary" icon={CloudUpload} busy={sync.busy} onClick={sync.run}>
            {t('sendNow')}
          </Button>
        </>
      )}
      {items.length > 0 && (
        <ul className="stack tight" aria-label={t('tab.unsent')}>
          {[...refused, ...others].map((item) => (
            <ItemCard key={item.seq} item={item} outbox={outbox} />
          ))}
        </ul>
      )}
      <FileActions outbox={outbox} drafts={drafts} hasItems={items.length > 0} />
    </>
  );
}
