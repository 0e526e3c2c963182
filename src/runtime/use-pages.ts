import { useCallback, useMemo, useRef } from 'react';
import useSWRInfinite from 'swr/infinite';
import { PAGE_SIZE, type Call, type InputOf, type ReplyOf } from '../contract/toolkit';
import { useRuntime } from './context';
import { useIsWithdrawal, useReloadWhenStale } from './freshness';
import type { Query } from './use-query';

export interface Pages<Item> extends Query<Item[]> {
  loading: boolean;
  /** Asks for the next page. Absent while one is loading, and after the last. */
  more?: () => void;
}

interface Paging<C extends Call, Item> {
  /** Called once for each page, as it arrives. */
  itemsOf: (reply: ReplyOf<C>) => Item[];
  firstPage?: 0 | 1;
  pageSize?: number;
}

interface Page<Item> {
  items: Item[];
  /** Cached in place of the items, which SWR would keep beside an error. */
  withdrawal?: unknown;
}

/** Reads a paged list, one page at a time. A new input cancels the request for the old one. */
export function usePages<C extends Call, Item>(
  call: C,
  input: Omit<InputOf<C>, 'page'> | null,
  { itemsOf, firstPage = 0, pageSize = PAGE_SIZE }: Paging<C, Item>,
): Pages<Item> {
  const { connection } = useRuntime();
  const isWithdrawal = useIsWithdrawal();
  const inputKey = JSON.stringify(input);
  const flight = useRef({ inputKey, abort: new AbortController() });

  const {
    data: pages,
    error,
    size,
    setSize,
    mutate,
  } = useSWRInfinite<Page<Item>, unknown>(
    (index, previous: Page<Item> | null) =>
      input === null || (previous && previous.items.length < pageSize)
        ? null
        : [call.path, input, index],
    async ([, , index]: [string, unknown, number]) => {
      if (flight.current.inputKey !== inputKey) {
        flight.current.abort.abort();
        flight.current = { inputKey, abort: new AbortController() };
      }
      const { signal } = flight.current.abort;
      try {
        const page = firstPage + index;
        return { items: itemsOf(await connection.call(call, { ...input, page }, { signal })) };
      } catch (failure) {
        if (!isWithdrawal(failure)) throw failure;
        return { items: [], withdrawal: failure };
      }
    },
    { revalidateFirstPage: false, revalidateOnMount: true },
  );
  const retry = (): void => void mutate();
  useReloadWhenStale(call, retry);

  const withdrawal = pages?.at(-1)?.withdrawal;
  const isAborted = error instanceof DOMException && error.name === 'AbortError';
  const failure = (isAborted ? undefined : error) ?? withdrawal;
  const ended = (pages?.at(-1)?.items.length ?? pageSize) < pageSize;
  const loading = !failure && !ended && (pages?.length ?? 0) < size;
  const more = useCallback(() => void setSize(size + 1), [setSize, size]);
  return {
    data: useMemo(
      () => (withdrawal ? undefined : pages?.flatMap(({ items }) => items)),
      [pages, withdrawal],
    ),
    error: failure,
    retry,
    loading,
    more: ended || loading || failure ? undefined : more,
  };
}
