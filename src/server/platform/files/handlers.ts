import type * as calls from '../../../contract/platform/files';
import { fileIdOf, fileReference, MAX_UPLOAD_BYTES } from '../../../domain/files';
import { newId } from '../../../domain/ids';
import { callerOfKey } from '../callers/identify';
import { scopeTo } from '../db/scope';
import type { Context, DownloadHandler, Handler, PreparedHandler } from '../http/handler';
import { bytesOf } from '../http/received-file';
import { Refusal } from '../http/refusal';
import { cleanImage } from './image';
import { findFile } from './references';
import { storeBytes } from './upload';

const KINDS = { jpg: 'image/jpeg', pdf: 'application/pdf' };

async function store(
  context: Context,
  bytes: Buffer,
  kind: keyof typeof KINDS,
): Promise<Handler<typeof calls.uploadImage>> {
  const addFile = await storeBytes(context, bytes);
  return async (writing) => {
    const id = writing.input._id ?? newId();
    await addFile(writing, { id, name: `${id}.${kind}`, contentType: KINDS[kind] });
    return { urlImg: fileReference(id), url: fileReference(id) };
  };
}

export const uploadImage: PreparedHandler<typeof calls.uploadImage> = {
  prepare: async (context) =>
    store(context, await cleanImage(context.requester, context.input.file), 'jpg'),
};

export const uploadFile: PreparedHandler<typeof calls.uploadFile> = {
  async prepare(context) {
    const { file } = context.input;
    if (file.size > MAX_UPLOAD_BYTES) throw new Refusal('too_large');
    if ((await file.slice(0, 5).text()) === '%PDF-') {
      return store(context, await bytesOf(file), 'pdf');
    }
    const image = await cleanImage(context.requester, file).catch((error: unknown) => {
      const isOtherKind = error instanceof Refusal && error.reason === 'not_an_image';
      throw isOtherKind ? new Refusal('unsupported_file') : error;
    });
    return store(context, image, 'jpg');
  },
};

export const getImage: Handler<typeof calls.getImage> = async ({ db, input, fileStore }) => {
  const id = fileIdOf(input.url);
  if (!id) throw new Refusal('not_found');
  const { storageKey, contentType, name } = await findFile(db, id);
  return { image: (await fileStore.get(storageKey)).toString('base64'), name, contentType };
};

export const downloadFile: DownloadHandler<typeof calls.downloadFile> = async (context) => {
  const { database, fileStore } = context;
  const { id, viewer } = context.input;
  const caller = viewer ? await callerOfKey(database, viewer) : undefined;
  if (caller === null) throw new Refusal('link_expired');
  const db = caller ? scopeTo(database, caller) : database;
  const { storageKey, contentType, name } = await findFile(db, id);
  const body = await fileStore.get(storageKey);
  return { body, contentType, filename: name, isFixed: true };
};
