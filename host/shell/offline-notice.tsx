import { useSyncExternalStore, type ReactElement } from 'react';
import { useOutbox } from '../../src/runtime';
import { Badge } from '../../src/ui/feedback';
import { WifiOff } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

function subscribe(onChange: () => void): () => void {
  const listening = new AbortController();
  for (const event of ['online', 'offline']) addEventListener(event, onChange, listening);
  return () => listening.abort();
}

const NOTICES: Partial<Record<string, 'offline' | 'weakSignal' | 'portal'>> = {
  offline: 'offline',
  timeout: 'weakSignal',
  bad_reply: 'portal',
};

/** Says why screens are showing what is on the device, rather than what is on the server. */
export function OfflineNotice(): ReactElement {
  const t = useMessages(messages);
  const isOnline = useSyncExternalStore(subscribe, () => navigator.onLine);
  const trouble = useOutbox(({ unreachable }) => unreachable) ?? (isOnline ? null : 'offline');
  return (
    <div className="offline-notice" role="status">
      {trouble && <Badge icon={WifiOff}>{t(NOTICES[trouble] ?? 'serverDown')}</Badge>}
    </div>
  );
}
