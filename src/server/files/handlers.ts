import { createHash } from 'node:crypto';
import type * as calls from '../../contract/files';
import { fileReference } from '../../domain/files';
import { newId } from '../../domain/ids';
import { find } from '../db/rows';
import { files } from '../db/schema';
import type { DownloadHandler, PreparedHandler } from '../http/handler';
import { cleanImage } from './image';

export const uploadImage: PreparedHandler<typeof calls.uploadImage> = {
  async prepare({ input, fileStore }) {
    const bytes = await cleanImage(input.file);
    const storageKey = createHash('sha256').update(bytes).digest('hex');
    // Stored before the row is, so that no row ever names bytes that are missing.
    await fileStore.put(storageKey, bytes);

    return async ({ db, caller, now }) => {
      const id = input._id ?? newId();
      await db.insert(files).values({
        id,
        uploadedBy: caller.userId,
        distributorId: caller.distributorId,
        name: `${id}.jpg`,
        contentType: 'image/jpeg',
        bytes: bytes.length,
        storageKey,
        createdAt: now,
      });
      return { urlImg: fileReference(id), url: fileReference(id) };
    };
  },
};

export const downloadFile: DownloadHandler<typeof calls.downloadFile> = async (
  { id },
  services,
) => {
  const { storageKey, contentType, name } = await find(services.database, files, id);
  return { body: await services.fileStore.get(storageKey), contentType, filename: name };
};
