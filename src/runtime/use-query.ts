import { useState } from 'react';
import useSWR from 'swr';
import type { Call, InputOf, ReplyOf } from '../contract/toolkit';
import { useLanguage, useUnits } from '../ui/language';
import { useRuntime } from './context';
import { useEdition, useIsWithdrawal, useReloadWhenStale } from './freshness';

export interface Query<Data> {
  data: Data | undefined;
  error: unknown;
  retry: () => void;
}

interface Stamped<Data> {
  data?: Data;
  /** Cached in place of the data, which SWR would keep beside an error. */
  withdrawal?: unknown;
  edition: number;
}

/**
 * Reads from the server and keeps the data fresh. With a null input it waits. A screen that opens
 * after a write never starts from data that the write made stale, so forms can start from `data`.
 */
export function useQuery<C extends Call>(
  call: C,
  input: InputOf<C> | null,
  { token }: { token?: string } = {},
): Query<ReplyOf<C>> {
  const { connection } = useRuntime();
  const language = useLanguage();
  const units = useUnits();
  const edition = useEdition(call);
  const [editionAtMount] = useState(edition);
  const isWithdrawal = useIsWithdrawal();

  const { data, error, mutate } = useSWR<Stamped<ReplyOf<C>>, unknown>(
    input === null ? null : [call.path, input, token],
    async () => {
      const stamp = { edition: edition() };
      try {
        return { ...stamp, data: await connection.call(call, input, { language, units, token }) };
      } catch (failure) {
        if (!isWithdrawal(failure)) throw failure;
        return { ...stamp, withdrawal: failure };
      }
    },
  );
  const retry = (): void => void mutate();
  useReloadWhenStale(call, retry);
  const current = data && data.edition >= editionAtMount ? data : undefined;
  return { data: current?.data, error: error ?? current?.withdrawal, retry };
}
