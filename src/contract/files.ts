import { anyText, defineCall, defineDownload, id, link, optional, shape, upload } from './kit';

export const uploadImage = defineCall({
  method: 'POST',
  path: 'samples/upload-image',
  summary: 'Stores a JPEG, PNG or WebP image as a JPEG without metadata',
  access: 'signedIn',
  effect: 'write',
  multipart: true,
  queueable: true,
  topics: [],
  request: shape({ _id: optional(id), file: upload }),
  response: shape({ urlImg: anyText, url: link }),
});

export const downloadFile = defineDownload({
  path: 'files/{id}',
  summary: 'A stored file',
  contentType: 'image/jpeg',
  request: shape({ id }),
});
