import { useEffect, useRef, type ReactElement } from 'react';
import type { ReplyOf } from '../../src/contract/toolkit';
import {
  getNotificationState,
  listNotifications,
  markNotificationsRead,
  type Notification,
} from '../../src/contract/accounts/notifications';
import { PROJECT_NEWS } from '../../src/domain/notifications';
import { notificationWords } from '../../src/i18n/notifications';
import { describeNews } from '../../src/i18n/notifications/phrases';
import {
  Link,
  PagedList,
  useAction,
  usePages,
  useQuery,
  useSend,
  type Intent,
} from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Badge } from '../../src/ui/feedback';
import {
  Bell,
  CheckCheck,
  ClipboardList,
  FileCheck,
  FilePen,
  FileX,
  Handshake,
  MessageSquareText,
  Microscope,
  Shovel,
} from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { Page } from '../../src/ui/layout';
import { Empty } from '../../src/ui/states';
import { Channels, type PushDevice } from './channels';
import { messages } from './messages';

const PAGING = {
  itemsOf: ({ notifications }: ReplyOf<typeof listNotifications>): Notification[] => notifications,
};

const LOOKS = {
  published: { Icon: FileCheck, tone: 'good' },
  corrected: { Icon: FilePen, tone: 'warning' },
  rejected: { Icon: FileX, tone: 'danger' },
  advised: { Icon: MessageSquareText, tone: 'info' },
  adviceAsked: { Icon: MessageSquareText, tone: 'warning' },
  sampleAsked: { Icon: Shovel, tone: 'warning' },
  assigned: { Icon: ClipboardList, tone: 'info' },
  needsPrice: { Icon: Handshake, tone: 'warning' },
  presented: { Icon: Handshake, tone: 'info' },
  sentBack: { Icon: Handshake, tone: 'warning' },
  accepted: { Icon: Handshake, tone: 'good' },
  projectAssigned: { Icon: Microscope, tone: 'info' },
  projectInReview: { Icon: Microscope, tone: 'info' },
  projectSentBack: { Icon: Microscope, tone: 'warning' },
  projectApproved: { Icon: Microscope, tone: 'good' },
  projectCompleted: { Icon: Microscope, tone: 'info' },
  projectSignedOff: { Icon: Microscope, tone: 'good' },
};

function intentOf({ kind, folio, sampleId, recordId, areaId }: Notification): Intent {
  if (recordId) {
    return PROJECT_NEWS.some((news) => news === kind)
      ? { to: 'project', projectId: recordId }
      : { to: 'protocol', protocolId: recordId };
  }
  if (sampleId === null) return areaId ? { to: 'area-profile', areaId } : { to: 'my-areas' };
  return kind === 'rejected' || !folio
    ? { to: 'sample', sampleId }
    : { to: 'result', folio, sampleId };
}

function NotificationCard({ notification }: { notification: Notification }): ReactElement {
  const { _id: notificationId, kind, at, read } = notification;
  const t = useMessages(messages);
  const format = useFormat();
  const send = useSend();
  const { title, body } = describeNews(useMessages(notificationWords), notification);
  const { Icon, tone } = LOOKS[kind];

  // If this fails it stays unread, which is no reason to keep the user from the result.
  function markRead(): void {
    if (!read) send(markNotificationsRead, { notificationId }).catch(() => undefined);
  }
  return (
    <li className="card row roomy" onClick={markRead}>
      <span className="emblem" data-tone={read ? 'neutral' : tone}>
        <Icon />
      </span>
      <div className="grow">
        <div className="row apart wrap">
          <Link className="card-link" intent={intentOf(notification)}>
            {title}
          </Link>
          {!read && <Badge tone="info">{t('new')}</Badge>}
        </div>
        <p>{body}</p>
        <time className="muted small" dateTime={at}>
          {format.dateTime(at)}
        </time>
      </div>
    </li>
  );
}

/** News arrives by no write of the user's, so only the count of what is unread tells of it. */
function useReloadOnRise(unread: number | undefined, reload: () => void): void {
  const known = useRef(unread);
  useEffect(() => {
    if ((unread ?? 0) > (known.current ?? Infinity)) reload();
    known.current = unread;
  });
}

export function Notifications({ push }: { push: PushDevice }): ReactElement {
  const t = useMessages(messages);
  const send = useSend();
  const state = useQuery(getNotificationState, {}).data;
  const pages = usePages(listNotifications, {}, PAGING);
  useReloadOnRise(state?.unread, pages.retry);
  const readAll = useAction(() => send(markNotificationsRead, {}));
  return (
    <Page width="narrow">
      {state && <Channels state={state} push={push} />}
      {state && state.unread > 0 && (
        <div className="row apart wrap">
          <p className="muted">{t('unread', { count: state.unread })}</p>
          <Button
            variant="quiet"
            icon={CheckCheck}
            busy={readAll.busy}
            onClick={() => readAll.run()}
          >
            {t('readAll')}
          </Button>
        </div>
      )}
      <PagedList
        pages={pages}
        className="stack tight"
        empty={<Empty icon={Bell} title={t('none')} text={t('noneText')} />}
      >
        {(notification) => <NotificationCard key={notification._id} notification={notification} />}
      </PagedList>
    </Page>
  );
}
