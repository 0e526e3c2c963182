import { createContext, useContext, useEffect } from 'react';
import { reasonOf } from '../client/api-error';
import type { Call, Topic } from '../contract/toolkit';
import { useLatest } from '../ui/use-latest';
import { useRuntime } from './context';
import { EditsContext } from './edits';

/** How many writes each topic has had. */
export type Seen = Map<Topic, number>;

export const SeenContext = createContext<Seen>(new Map());

/** Changes whenever a write makes a read's data stale. */
export function useEdition(call: Call): () => number {
  const seen = useContext(SeenContext);
  return () => call.topics.reduce((sum, topic) => sum + (seen.get(topic) ?? 0), 0);
}

/** Reloads a read that is on screen when a write makes it stale. */
export function useReloadWhenStale(call: Call, reload: () => unknown): void {
  const { connection } = useRuntime();
  const onStale = useLatest((topics: readonly Topic[]) => {
    if (call.topics.some((topic) => topics.includes(topic))) reload();
  });
  useEffect(() => connection.onStale(onStale), [connection, onStale]);
}

/**
 * Tells the failures after which a read's data must not be shown again. A record that has gone stays
 * while a form has unsaved changes, so that what was typed can still be copied.
 */
export function useIsWithdrawal(): (error: unknown) => boolean {
  const edits = useContext(EditsContext);
  return (error) => {
    const reason = reasonOf(error);
    if (reason === 'not_found') return !edits.any();
    return reason === 'forbidden' || reason === 'out_of_scope';
  };
}
