import { useEffect, useState, type ReactElement } from 'react';
import { Button } from '../../src/ui/button';
import { useMessages } from '../../src/ui/language';
import { useSessionState } from '../context';
import { messages } from '../messages/open';

/** The service worker fetches the whole app, which must not compete with a first sign-in. */
const SIGN_IN_HEAD_START_MS = 5000;
/** Nor should registering it again compete with the first screen of a cold start. */
const SCREEN_HEAD_START_MS = 2000;

/** Registers the service worker, and offers a new version rather than reloading under the user. */
export function UpdatePrompt(): ReactElement | null {
  const t = useMessages(messages);
  const isSignedIn = useSessionState().account !== null;
  const [update, setUpdate] = useState<{ apply: () => void } | null>(null);

  useEffect(() => {
    const start = (): Promise<void> =>
      import('./service-worker').then(
        async ({ nextUpdate }) => setUpdate({ apply: await nextUpdate() }),
        () => undefined,
      );
    const timer = setTimeout(start, isSignedIn ? SCREEN_HEAD_START_MS : SIGN_IN_HEAD_START_MS);
    return () => clearTimeout(timer);
  }, [isSignedIn]);

  if (!update) return null;
  return (
    <div className="update-prompt card row wrap" role="status">
      <span className="grow">{t('updateReady')}</span>
      <Button variant="quiet" onClick={() => setUpdate(null)}>
        {t('later')}
      </Button>
      <Button variant="primary" onClick={update.apply}>
        {t('update')}
      </Button>
    </div>
  );
}
