import type * as calls from '../../../contract/platform/files';
import { fileIdOf, fileReference, MAX_UPLOAD_BYTES } from '../../../domain/files';
import { newId } from '../../../domain/ids';
import { callerOfKey } from '../callers/identify';
import { find } from '../db/rows';
import { files } from '../db/schema';
import { scopeTo } from '../db/scope';
import type { DownloadHandler, Handler, PreparedHandler } from '../http/handler';
import { Refusal } from '../http/refusal';
import { cleanImage } from './image';
import { keyOf, type FileStore } from './store';

const KINDS = { jpg: 'image/jpeg', pdf: 'application/pdf' };

async function store(
  fileStore: FileStore,
  bytes: Buffer,
  kind: keyof typeof KINDS,
): Promise<Handler<typeof calls.uploadImage>> {
  const storageKey = keyOf(bytes);
  // Stored before the row is, so that no row ever names bytes that are missing.
  await fileStore.put(storageKey, bytes);

  return async ({ db, input, caller, now }) => {
    const id = input._id ?? newId();
    await db.insert(files).values({
      id,
      uploadedBy: caller.userId,
      embedKey: caller.embed ? caller.key : null,
      distributorId: caller.distributorId,
      name: `${id}.${kind}`,
      contentType: KINDS[kind],
      bytes: bytes.length,
      storageKey,
      createdAt: now,
    });
    return { urlImg: fileReference(id), url: fileReference(id) };
  };
}

export const uploadImage: PreparedHandler<typeof calls.uploadImage> = {
  prepare: async ({ input, fileStore }) => store(fileStore, await cleanImage(input.file), 'jpg'),
};

export const uploadFile: PreparedHandler<typeof calls.uploadFile> = {
  async prepare({ input: { file }, fileStore }) {
    if (file.size > MAX_UPLOAD_BYTES) throw new Refusal('too_large');
    if ((await file.slice(0, 5).text()) === '%PDF-') {
      return store(fileStore, Buffer.from(await file.arrayBuffer()), 'pdf');
    }
    const image = await cleanImage(file).catch((error: unknown) => {
      const isOtherKind = error instanceof Refusal && error.reason === 'not_an_image';
      throw isOtherKind ? new Refusal('unsupported_file') : error;
    });
    return store(fileStore, image, 'jpg');
  },
};

export const getImage: Handler<typeof calls.getImage> = async ({ db, input, fileStore }) => {
  const id = fileIdOf(input.url);
  if (!id) throw new Refusal('not_found');
  const { storageKey, contentType, name } = await find(db, files, id);
  return { image: (await fileStore.get(storageKey)).toString('base64'), name, contentType };
};

export const downloadFile: DownloadHandler<typeof calls.downloadFile> = async (
  { id, viewer },
  services,
) => {
  const caller = viewer ? await callerOfKey(services.database, viewer) : undefined;
  if (caller === null) throw new Refusal('link_expired');
  const db = caller ? scopeTo(services.database, caller) : services.database;
  const { storageKey, contentType, name } = await find(db, files, id);
  return { body: await services.fileStore.get(storageKey), contentType, filename: name };
};
