import { anyText, defineCall, flag, shape } from '../toolkit';

export const getHealth = defineCall({
  method: 'GET',
  path: 'health',
  summary: 'Answers 200 once the server and its database are ready',
  access: 'public',
  effect: 'read',
  topics: [],
  request: shape({}),
  response: shape({ ok: flag, version: anyText }),
});
