import { useEffect, type ReactElement } from 'react';
import { getNotificationState } from '../../src/contract/accounts/notifications';
import { Link, useAccess, useQuery } from '../../src/runtime';
import { Bell } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { useStyles } from '../../src/ui/styles';
import { useLatest } from '../../src/ui/use-latest';
import css from './bell.css?inline';
import { messages } from './messages';
import { onWorkerMessage } from './push-watch';

const CHECK_INTERVAL_MS = 60_000;
const MOST_SHOWN = 99;

/** Shows in the top bar while something is unread. It asks every minute, so it needs no push. */
export function UnreadBell(): ReactElement | null {
  useStyles(css);
  const t = useMessages(messages);
  const isTold = useAccess().can('viewFarm');
  const query = useQuery(getNotificationState, isTold ? {} : null);
  const check = useLatest(() => document.hidden || query.retry());
  useEffect(() => {
    const timer = setInterval(check, CHECK_INTERVAL_MS);
    const stop = onWorkerMessage(({ type }) => type === 'news' && check());
    return () => {
      clearInterval(timer);
      stop();
    };
  }, [check]);

  const count = query.data?.unread;
  if (!count) return null;
  return (
    <Link
      className="button icon-only"
      variant="quiet"
      label={t('unread', { count })}
      intent={{ to: 'notifications' }}
    >
      <Bell />
      <span className="bell-count">{Math.min(count, MOST_SHOWN)}</span>
    </Link>
  );
}
