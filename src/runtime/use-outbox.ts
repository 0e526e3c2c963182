import { useSyncExternalStore } from 'react';
import type { OutboxState } from '../client/persistence';
import { useRuntime } from './context';

const never = (): (() => void) => () => undefined;

/** Follows a part of the outbox's state, which `pick` must not build anew. Undefined with no outbox. */
export function useOutbox<Part>(pick: (state: OutboxState) => Part): Part | undefined {
  const { outbox } = useRuntime().connection;
  return useSyncExternalStore(outbox?.subscribe ?? never, () => outbox && pick(outbox.state()));
}
