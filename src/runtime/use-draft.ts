import { useEffect, useState } from 'react';
import { proxy, ref, snapshot, subscribe } from 'valtio';
import type { DraftStore } from '../client/persistence';
import { common } from '../i18n/common';
import { useMessages } from '../ui/language';
import { useNotify } from '../ui/toasts';
import { useLatest } from '../ui/use-latest';
import { useRuntime } from './context';

export interface Draft<State> {
  /** A valtio proxy: change it in place, and read it with `useSnapshot`. */
  state: State;
  /** False on a partner's page, where nothing is stored. */
  isKept: boolean;
  /** Forgets the draft, once its work has been sent or given up. */
  discard: () => Promise<void>;
}

/** Valtio would wrap a photo read back from the store, and browsers refuse a wrapped blob. */
function spareBlobs(value: unknown): void {
  if (value instanceof Blob) ref(value);
  else if (typeof value === 'object' && value !== null) Object.values(value).forEach(spareBlobs);
}

function keep<State extends object>(
  initial: State,
  key: string,
  store: DraftStore | undefined,
  onFull: () => void,
): Draft<State> {
  spareBlobs(initial);
  const state = proxy(initial);
  const stop = subscribe(state, () => void store?.write(key, snapshot(state)).catch(onFull));
  return {
    state,
    isKept: store !== undefined,
    async discard() {
      stop();
      await store?.remove(key).catch(() => undefined);
    },
  };
}

/**
 * Unfinished work that is saved on the device at each change, where the connection has a store.
 * Null while it is read. Put a version in `key` and change it when the state's shape changes.
 */
export function useDraft<State extends object>(
  key: string,
  blank: () => State,
): Draft<State> | null {
  const { drafts } = useRuntime().connection;
  const c = useMessages(common);
  const notify = useNotify();
  const [opened, setOpened] = useState<{ key: string; draft: Draft<State> } | null>(null);
  const open = useLatest((stored: unknown) =>
    keep({ ...blank(), ...(stored as Partial<State>) }, key, drafts, () =>
      notify('warning', c('draftNotKept')),
    ),
  );

  useEffect(() => {
    let wanted = true;
    void Promise.resolve(drafts?.read(key))
      .catch(() => undefined)
      .then((stored) => wanted && setOpened({ key, draft: open(stored) }));
    return () => {
      wanted = false;
    };
  }, [drafts, key, open]);

  return opened?.key === key ? opened.draft : null;
}
