import { useEffect } from 'react';
import { setLanguage } from '../../src/contract/accounts/profile';
import { useRuntime } from '../../src/runtime';
import { useHost, useSessionState } from '../context';
import { read, store } from './storage';

const RETRY_MS = 60_000;

/** Tells the server of a newly chosen language, for mail and push. With no signal it tries later. */
export function useLanguageReport(): void {
  const { session } = useHost();
  const { language } = useSessionState();
  const { connection } = useRuntime();

  useEffect(() => {
    async function report(): Promise<void> {
      if (!session.state.token || !read('languageUnsent')) return;
      await connection.call(setLanguage, { language });
      if (session.state.language === language) store({ languageUnsent: null });
    }
    const attempt = (): void => void report().catch(() => undefined);
    attempt();
    const timer = setInterval(attempt, RETRY_MS);
    return () => clearInterval(timer);
  }, [connection, language, session]);
}
