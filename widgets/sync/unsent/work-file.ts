import type { DraftStore, Outbox } from '../../../src/client/persistence';
import { anyText, check, isRecord, list, shape } from '../../../src/contract/toolkit';
import { newId } from '../../../src/domain/ids';
import { readUnsentWork, writeUnsentWork } from '../../../src/formats/unsent-work';
import { reasonOf } from '../../../src/client/api-error';

export { FileLost } from '../../../src/formats/unsent-work';

export interface Stores {
  userId: string;
  outbox: Outbox;
  drafts: DraftStore;
}

/** In the file, a draft has `{"$photo": id}` in place of each of its photos. */
const PHOTO = '$photo';

const SAVED_DRAFT = shape({ key: anyText, photoIds: list(anyText) });

/** Every unsent item and every draft, with their photos. */
export async function writeWorkFile({ userId, outbox, drafts }: Stores): Promise<Blob> {
  const photos = new Map<string, Blob>();
  const saved = [];
  for (const key of await drafts.keys()) {
    const photoIds: string[] = [];
    const text = JSON.stringify(await drafts.read(key), (_name, value: unknown) => {
      if (!(value instanceof Blob)) return value;
      const id = newId();
      photos.set(id, value);
      photoIds.push(id);
      return { [PHOTO]: id };
    });
    if (text) saved.push({ key, photoIds, draft: JSON.parse(text) as unknown });
  }
  const work = { userId, items: await outbox.exportItems(), drafts: saved };
  return writeUnsentWork(work, async (id) => photos.get(id) ?? outbox.photo(id));
}

/** A draft is checked when it is opened, like any other. The device's own is never replaced. */
async function importDraft(
  drafts: DraftStore,
  saved: unknown,
  photo: Outbox['photo'],
): Promise<'loaded' | 'damaged' | 'skipped'> {
  const { value } = check(SAVED_DRAFT, saved);
  if (!value || !isRecord(saved) || !isRecord(saved.draft)) return 'damaged';
  const photos = new Map<unknown, Blob | undefined>();
  for (const id of value.photoIds) photos.set(id, await photo(id));
  const draft: unknown = JSON.parse(JSON.stringify(saved.draft), (_name, part: unknown) =>
    isRecord(part) && PHOTO in part ? (photos.get(part[PHOTO]) ?? part) : part,
  );
  const own = await drafts.read(value.key);
  if (own === undefined) await drafts.write(value.key, draft);
  return own === undefined || JSON.stringify(own) === JSON.stringify(draft) ? 'loaded' : 'skipped';
}

/** Counts what was left out: damaged entries, and drafts for which the device has another. */
export async function loadWorkFile(
  { userId, outbox, drafts }: Stores,
  file: Blob,
): Promise<'notWork' | 'othersWork' | { damaged: number; skipped: number }> {
  const work = await readUnsentWork(file);
  if (!work) return 'notWork';
  // The server knows a repeat by its user and key, so under another user it could be done twice.
  if (work.userId !== userId) return 'othersWork';
  const counts = { loaded: 0, damaged: 0, skipped: 0 };
  for (const item of work.items) {
    await outbox.importItem(item, work.photo).catch((error: unknown) => {
      if (reasonOf(error) !== 'invalid_input') throw error;
      counts.damaged++;
    });
  }
  for (const draft of work.drafts ?? []) counts[await importDraft(drafts, draft, work.photo)]++;
  return counts;
}
