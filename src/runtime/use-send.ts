import { useCallback, useRef } from 'react';
import { ApiError } from '../client/api-error';
import type { CallOptions } from '../client/connection';
import type { Call, InputOf, ReplyOf } from '../contract/toolkit';
import { newId } from '../domain/ids';
import { useLanguage } from '../ui/language';
import { useRuntime } from './context';

export type Send = <C extends Call>(
  call: C,
  input: InputOf<C>,
  key?: string,
  forOutbox?: Pick<CallOptions, 'photos' | 'draft' | 'onQueued'>,
) => Promise<ReplyOf<C>>;

/**
 * Makes a call on a user's action. A write whose outcome is unknown keeps its idempotency key, so
 * pressing the button again cannot do it twice. Give a `key` for one that must outlive the screen.
 */
export function useSend(): Send {
  const { connection } = useRuntime();
  const language = useLanguage();
  const unsettled = useRef(new Map<string, string>());

  return useCallback(
    async (call, input, givenKey, forOutbox) => {
      const command = call.path + JSON.stringify(input);
      // A file does not show in JSON, so two uploads would look like one command.
      const key =
        givenKey ?? (call.multipart ? undefined : unsettled.current.get(command)) ?? newId();
      unsettled.current.set(command, key);
      try {
        const reply = await connection.call(call, input, { ...forOutbox, key, language });
        unsettled.current.delete(command);
        return reply;
      } catch (error) {
        if (error instanceof ApiError && error.isFinal) unsettled.current.delete(command);
        throw error;
      }
    },
    [connection, language],
  );
}
