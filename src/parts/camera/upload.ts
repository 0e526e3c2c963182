import { uploadImage } from '../../contract/files';
import type { Send } from '../../runtime';

/** A photo that is on this device, under the id that it will have on the server. */
export interface LocalPhoto {
  id: string;
  blob: Blob;
}

/** Uploads a photo and returns its reference. Repeating it, even after a reload, stores it once. */
export async function uploadPhoto(send: Send, { id, blob }: LocalPhoto): Promise<string> {
  const { urlImg } = await send(uploadImage, { _id: id, file: blob }, `upload-${id}`);
  return urlImg;
}
