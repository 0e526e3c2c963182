import { defineCall, defineDownload, id, link, optional, shape, text } from '../toolkit';

export const requestDataExport = defineCall({
  method: 'POST',
  path: 'admin/export',
  summary: "A link to all the data of `clientId`, or of the caller's own organisation",
  access: 'exportData',
  effect: 'write',
  topics: ['administration'],
  request: shape({ clientId: optional(id) }),
  response: shape({ url: link }),
});

export const downloadDataExport = defineDownload({
  path: 'admin/export/{clientId}',
  summary: "An organisation's records, as JSON and CSV, and its photos",
  contentType: 'application/zip',
  request: shape({ clientId: id, viewer: text(100) }),
});
