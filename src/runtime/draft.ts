import { proxy, ref, snapshot, subscribe } from 'valtio';
import type { DraftStore } from '../client/persistence';

export interface Draft<State> {
  key: string;
  /** A valtio proxy: change it in place, and read it with `useSnapshot`. */
  state: State;
  /** Another proxy: how the newest change stands. Null before the first. */
  saving: { status: 'saving' | 'saved' | 'failed' | null };
  /** False on a partner's page, where nothing is stored. */
  isKept: boolean;
  /** Forgets the draft, once its work has been sent or given up. */
  discard: () => Promise<void>;
}

const RETRY_MS = 3000;

/** Valtio would wrap a photo read back from the store, and browsers refuse a wrapped blob. */
function spareBlobs(value: unknown): void {
  if (value instanceof Blob) ref(value);
  else if (typeof value === 'object' && value !== null) Object.values(value).forEach(spareBlobs);
}

/** Saves a state at each change, and keeps trying while that fails. `close` ends the trying. */
export function keepDraft<State extends object>(
  initial: State,
  key: string,
  store: DraftStore | undefined,
): Draft<State> & { close: () => void } {
  spareBlobs(initial);
  const state = proxy(initial);
  const saving = proxy<Draft<State>['saving']>({ status: null });
  let changes = 0;
  let isOpen = true;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function save(): Promise<void> {
    if (!store) return;
    const change = ++changes;
    clearTimeout(timer);
    if (saving.status !== 'failed') saving.status = 'saving';
    const status = await store.write(key, snapshot(state)).then(
      () => 'saved' as const,
      () => 'failed' as const,
    );
    if (change !== changes) return;
    saving.status = status;
    if (status === 'failed' && isOpen) timer = setTimeout(save, RETRY_MS);
  }

  const stop = subscribe(state, () => void save());
  function close(): void {
    isOpen = false;
    clearTimeout(timer);
  }
  return {
    key,
    state,
    saving,
    isKept: store !== undefined,
    close,
    async discard() {
      stop();
      close();
      changes++;
      saving.status = null;
      await store?.remove(key).catch(() => undefined);
    },
  };
}
