import { useSyncExternalStore, type ReactElement } from 'react';
import { Badge } from '../../src/ui/feedback';
import { WifiOff } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { messages } from '../messages';

function subscribe(onChange: () => void): () => void {
  const listening = new AbortController();
  for (const event of ['online', 'offline']) addEventListener(event, onChange, listening);
  return () => listening.abort();
}

export function OfflineNotice(): ReactElement {
  const t = useMessages(messages);
  const isOnline = useSyncExternalStore(subscribe, () => navigator.onLine);
  return (
    <div className="offline-notice" role="status">
      {!isOnline && <Badge icon={WifiOff}>{t('offline')}</Badge>}
    </div>
  );
}
