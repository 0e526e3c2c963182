import { proxy, ref, snapshot, subscribe } from 'valtio';
import type { DraftStore } from '../client/persistence';
import { restoreDraft, toStored, type DraftKind } from './draft-kind';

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

export type OpenDraft<State> = Draft<State> & {
  close: () => void;
  /** Tries a failed write again now. */
  retry: () => void;
};

const RETRY_MS = 3000;

/** Valtio would wrap a photo read back from the store, and browsers refuse a wrapped blob. */
function spareBlobs(value: unknown): void {
  if (value instanceof Blob) ref(value);
  else if (typeof value === 'object' && value !== null) Object.values(value).forEach(spareBlobs);
}

/** Saves a state at each change, and keeps trying while that fails. `close` ends the trying. */
function keepDraft<State extends object>(
  kind: DraftKind<State>,
  initial: State,
  key: string,
  store: DraftStore | undefined,
): OpenDraft<State> {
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
    const now = snapshot<object>(state);
    const isBlank = JSON.stringify(now) === JSON.stringify(kind.blank());
    const status = await (isBlank ? store.remove(key) : store.write(key, toStored(kind, now))).then(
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
    retry: () => void (saving.status === 'failed' && save()),
    async discard() {
      stop();
      close();
      changes++;
      saving.status = null;
      await store?.remove(key).catch(() => undefined);
    },
  };
}

export type DraftProblem = 'unreadable' | 'newer' | 'damaged';

/**
 * Opens the stored draft, or a blank one. A blank one never replaces a draft that could not be
 * opened: either it is not stored, or the damaged one is first moved to another key.
 */
export async function openDraft<State extends object>(
  kind: DraftKind<State>,
  key: string,
  store: DraftStore | undefined,
): Promise<{ draft: OpenDraft<State>; problem?: DraftProblem }> {
  // With no key, saving the work does not mark the stored draft as submitted.
  const notStored = (): OpenDraft<State> => keepDraft(kind, kind.blank(), '', undefined);
  try {
    const stored = await store?.read(key);
    const { state = kind.blank(), fault } = restoreDraft(kind, stored);
    if (fault === 'newer') return { draft: notStored(), problem: fault };
    if (fault) await store?.write(`damaged.${key}`, stored).then(() => store.remove(key));
    return { draft: keepDraft(kind, state, key, store), problem: fault };
  } catch {
    return { draft: notStored(), problem: 'unreadable' };
  }
}
