import { useState } from 'react';
import type { Connection } from '../client/connection';
import { createSender, type Send } from '../client/sender';
import { useLanguage, useUnits } from '../ui/language';
import { useLatest } from '../ui/use-latest';
import { useRuntime } from './context';

export type { Send };

/** Makes calls on a user's action. Give a write a `key` if that must outlive the screen. */
export function useSend(): Send {
  const { connection } = useRuntime();
  const language = useLanguage();
  const units = useUnits();
  const callServer: Connection['call'] = useLatest((call, input, options) =>
    connection.call(call, input, { ...options, language, units }),
  );
  const [send] = useState(() => createSender(callServer));
  return send;
}
