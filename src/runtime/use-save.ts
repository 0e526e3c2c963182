import type { CallOptions } from '../client/connection';
import { uploadImage, uploadKey } from '../contract/platform/files';
import type { Call, InputOf, ReplyOf } from '../contract/toolkit';
import { savingWords } from '../i18n/saving';
import { useMessages } from '../ui/language';
import { useNotify } from '../ui/toasts';
import { useRuntime } from './context';
import { useSend } from './use-send';

export type { LocalPhoto } from '../client/persistence';

interface SaveOptions extends Pick<CallOptions, 'key' | 'photos' | 'draft'> {
  /** What the user is told when the server has it, and for how long. */
  done: string;
  alertMs?: number;
  /** Called before each upload, where there is no outbox to do them. */
  onUpload?: (sent: number, total: number) => void;
}

export type Save = <C extends Call>(
  call: C,
  input: InputOf<C>,
  options: SaveOptions,
) => Promise<ReplyOf<C>>;

/** Saves field work with its photos, and says whether it is on the server or still on this device. */
export function useSave(): Save {
  const t = useMessages(savingWords);
  const notify = useNotify();
  const send = useSend();
  const { outbox } = useRuntime().connection;

  return async (call, input, { key, photos = [], draft, done, alertMs, onUpload }) => {
    for (const [sent, { id, blob }] of (outbox ? [] : photos).entries()) {
      onUpload?.(sent, photos.length);
      await send(uploadImage, { _id: id, file: blob }, uploadKey(id));
    }
    let outcome = done;
    const onQueued = (): void => void (outcome = t('savedHere'));
    const reply = await send(call, input, key, { photos, draft, onQueued });
    notify('good', outcome, alertMs);
    return reply;
  };
}

export type SaveRecord = <C extends Call>(
  call: C,
  input: InputOf<C>,
  options?: Partial<Pick<SaveOptions, 'key' | 'done'>>,
) => Promise<void>;

/** Sends a change to one record, and then tells the widget's holder and, with `done`, the user. */
export function useSaveRecord(kind: string, id: string): SaveRecord {
  const notify = useNotify();
  const send = useSend();
  const { emit } = useRuntime();

  return async (call, input, { key, done } = {}) => {
    await send(call, input, key);
    emit({ type: 'saved', kind, id });
    if (done) notify('good', done);
  };
}
