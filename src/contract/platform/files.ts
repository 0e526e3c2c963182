import {
  anyText,
  defineCall,
  defineDownload,
  id,
  link,
  optional,
  shape,
  text,
  upload,
} from '../toolkit';
import { alsoSpelt } from '../toolkit/spellings';

export const uploadImage = defineCall({
  method: 'POST',
  path: 'samples/upload-image',
  summary: 'Stores a JPEG, PNG or WebP image as a JPEG without metadata',
  access: 'signedIn',
  effect: 'write',
  multipart: true,
  topics: [],
  request: shape({ _id: optional(id), file: upload }),
  response: shape({ urlImg: anyText, url: link }),
});

/** The idempotency key of a photo's upload, so that any number of tries store it once. */
export const uploadKey = (photoId: string): string => `upload-${photoId}`;

export const uploadFile = defineCall({
  ...uploadImage,
  path: 'samples/upload-file',
  summary: 'Stores a PDF as it is, or an image as `samples/upload-image` does',
});

export const getImage = defineCall({
  method: 'POST',
  path: 'subSample/get-img',
  summary: 'A stored image in base64. It never fetches from elsewhere',
  access: 'signedIn',
  effect: 'read',
  topics: [],
  request: alsoSpelt(shape({ url: text(2000) }), {
    url: ['urlImg', 'imageUrl', 'imgUrl', 'image', 'img', 'subSamplePhoto'],
  }),
  response: shape({ image: anyText, name: anyText, contentType: anyText }),
});

export const downloadFile = defineDownload({
  path: 'files/{id}',
  summary: 'A stored file',
  contentType: 'image/jpeg',
  /** `viewer` is whom the link was made for. It ends when their access does. */
  request: shape({ id, viewer: optional(text(100)) }),
});
