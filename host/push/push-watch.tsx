import { useEffect } from 'react';
import { useRuntime } from '../../src/runtime';
import { useHost, useSessionState } from '../context';
import { returnUrl } from '../routing/start';

/** What `public/push.js` posts to the app's pages. */
export type WorkerMessage = { type: 'close-session' | 'news' } | { type: 'open'; path: string };

export function onWorkerMessage(listener: (message: WorkerMessage) => void): () => void {
  // A page that is not served over HTTPS has no service worker.
  const worker = 'serviceWorker' in navigator ? navigator.serviceWorker : undefined;
  const receive = ({ data }: MessageEvent): void => listener(Object(data) as WorkerMessage);
  worker?.addEventListener('message', receive);
  return () => worker?.removeEventListener('message', receive);
}

/** Keeps this device's subscription in step with the sign-in, and obeys what a push asks. */
export function PushWatch(): null {
  const { session, router } = useHost();
  const { connection } = useRuntime();
  const userId = useSessionState().account?.userId;

  useEffect(() => {
    if (!('Notification' in window) || Notification.permission !== 'granted') return;
    // With no connection it is tried again at the next start, and the list works meanwhile.
    import('./device')
      .then((push) => (userId ? push.resumePush(connection, userId) : push.dropSubscription()))
      .catch(() => undefined);
  }, [connection, userId]);

  useEffect(
    () =>
      onWorkerMessage((message) => {
        if (message.type === 'open') router.open(returnUrl(message.path));
        if (message.type !== 'close-session') return;
        session.end();
        router.open('/login', { replace: true, force: true });
        location.reload();
      }),
    [session, router],
  );
  return null;
}
