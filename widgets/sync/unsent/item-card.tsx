import { useState, type ReactElement } from 'react';
import type { Outbox, OutboxItem, ItemStatus } from '../../../src/client/persistence';
import { updateLogEntry } from '../../../src/contract/farms/logbook';
import { failures } from '../../../src/i18n/failures';
import { ConfirmAction, useOutbox } from '../../../src/runtime';
import { Button, IconButton } from '../../../src/ui/button';
import { Badge, Notice, Progress, type Tone } from '../../../src/ui/feedback';
import { Eye, Trash2 } from '../../../src/ui/icons';
import { useFormat, useMessages } from '../../../src/ui/language';
import { messages } from '../messages';
import { ContentsDialog } from './contents-dialog';
import { EntryConflict } from './entry-conflict';
import { FailingButtons } from './failing-buttons';
import { inputFor, isFinishedByAnother, kindOf, subjectOf } from './kinds';
import { FixButtons } from './fix-buttons';
import { useAreaLoss } from './use-area-loss';

interface ItemProps {
  item: OutboxItem;
  outbox: Outbox;
}

const TONES: Record<ItemStatus, Tone> = {
  waiting: 'warning',
  refused: 'danger',
  paused: 'neutral',
  held: 'neutral',
  elsewhere: 'neutral',
};

/** Why an item has not gone, where that is anything but the signal. */
function Cause({ item }: Pick<ItemProps, 'item'>): ReactElement | null {
  const t = useMessages(messages);
  const failure = useMessages(failures);
  const isOffline = useOutbox(({ unreachable }) => unreachable);
  const isAreaLost = useAreaLoss(item);
  const { status, refusal, lastError, distributor } = item;

  if (status === 'elsewhere')
    return <Notice>{t('elsewhereText', { name: distributor?.name ?? '' })}</Notice>;
  if (status === 'held') return <p className="muted small">{t('heldText')}</p>;
  if (status === 'paused') return <p className="muted small">{t('pausedText')}</p>;
  if (item.keepsFailing) {
    const number = item.photoIds.indexOf(item.failures?.photoId ?? '') + 1;
    return (
      <Notice tone="warning">
        {number > 0 && `${t('failsAtPhoto', { number })} `}
        {t('keepsFailing')}
      </Notice>
    );
  }
  if (refusal?.photoId) return <Notice tone="danger">{t('badPhoto')}</Notice>;
  if (isFinishedByAnother(item)) return <Notice tone="danger">{t('finishedByAnother')}</Notice>;
  if (kindOf(item) === 'plan' && refusal?.reason === 'invalid_input')
    return <Notice tone="danger">{t('planOutside')}</Notice>;
  if (refusal)
    return (
      <Notice tone="danger">
        {refusal.reason === 'not_found'
          ? t(isAreaLost ? 'gone' : 'lacking')
          : failure(refusal.reason)}
      </Notice>
    );
  if (!lastError || isOffline) return null;
  return (
    <p className="muted small">{t(lastError === 'signed_out' ? 'afterSignIn' : 'willRetry')}</p>
  );
}

export function ItemCard({ item, outbox }: ItemProps): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const { seq, status, photoIds, madeAt } = item;
  const photosSent =
    useOutbox(({ sending }) => (sending?.seq === seq ? sending.photosSent : null)) ?? null;
  const [open, setOpen] = useState<'contents' | 'discard' | null>(null);
  const close = (): void => setOpen(null);
  const title = [t(`kind.${kindOf(item)}`), subjectOf(item)].filter(Boolean).join(': ');
  const count = photoIds.length;
  const dependants = open === 'discard' ? outbox.dependantsOf(seq).length : 0;

  const edit = item.refusal?.reason === 'edit_conflict' && inputFor(updateLogEntry, item);
  return (
    <li className="card stack tight">
      <div className="row">
        <div className="grow">
          <h2 className="unsent-title">{title}</h2>
          <p className="muted small">
            {format.dateTime(madeAt)}
            {count > 0 && ` · ${t('photos', { count })}`}
          </p>
        </div>
        <Badge tone={photosSent === null ? TONES[status] : 'info'}>
          {t(photosSent === null ? `status.${status}` : 'status.sending')}
        </Badge>
      </div>
      {photosSent !== null && count > 0 && (
        <Progress
          percent={Math.round((100 * photosSent) / count)}
          label={t('photosSent', { sent: photosSent, count })}
          showLabel
        />
      )}
      <Cause item={item} />
      {edit && <EntryConflict id={edit._id} mine={edit.description} />}
      {status === 'refused' && (
        <FixButtons item={item} outbox={outbox} onDiscard={() => setOpen('discard')} />
      )}
      {(item.keepsFailing || status === 'paused') && <FailingButtons item={item} outbox={outbox} />}
      <div className="row apart">
        <Button variant="quiet" icon={Eye} onClick={() => setOpen('contents')}>
          {t('view')}
        </Button>
        <IconButton
          icon={Trash2}
          label={t('discard')}
          disabled={photosSent !== null}
          onClick={() => setOpen('discard')}
        />
      </div>
      {open === 'contents' && (
        <ContentsDialog title={title} item={item} outbox={outbox} onClose={close} />
      )}
      {open === 'discard' && (
        <ConfirmAction
          danger
          title={title}
          confirmLabel={t('discard')}
          action={() => outbox.discard(seq, t('discarded'))}
          onClose={close}
        >
          <p>{t('discardText')}</p>
          {dependants > 0 && (
            <Notice tone="warning">{t('dependants', { count: dependants })}</Notice>
          )}
        </ConfirmAction>
      )}
    </li>
  );
}
