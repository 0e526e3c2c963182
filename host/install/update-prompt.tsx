import { Suspense, useEffect, useState, type ReactElement } from 'react';
import { onDemand } from '../../src/runtime';
import { useSessionState } from '../context';

const UpdateNotice = onDemand(() => import('./update-notice'), 'UpdateNotice');

/** The service worker fetches the whole app, which must not compete with a first sign-in. */
const SIGN_IN_HEAD_START_MS = 5000;
/** Nor should registering it again compete with the first screen of a cold start. */
const SCREEN_HEAD_START_MS = 2000;

/** Registers the service worker, and offers a new version rather than reloading under the user. */
export function UpdatePrompt(): ReactElement | null {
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
    <Suspense>
      <UpdateNotice onUpdate={update.apply} onLater={() => setUpdate(null)} />
    </Suspense>
  );
}
