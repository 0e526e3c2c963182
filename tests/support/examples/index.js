import { anatomyOf, pathParameters } from '../../../src/contract/toolkit';
import { accountExamples } from './account';
import { administrationExamples } from './administration';
import { attentionExamples } from './attention';
import { commerceExamples } from './commerce';
import { embedExamples } from './embeds';
import { importExamples } from './imports';
import { laboratoryExamples } from './laboratory';
import { laboratoryDayExamples } from './laboratory-day';
import { resultExamples } from './results';
import { sampleExamples } from './samples';
import { territoryExamples } from './territory';
import { visitExamples } from './visits';

export { createWorld } from './world';

/**
 * One request that succeeds, for each call that needs a caller: the demo account that may rightly
 * make it, and a function from a world to its input.
 */
export const EXAMPLES = {
  ...accountExamples,
  ...administrationExamples,
  ...territoryExamples,
  ...sampleExamples,
  ...visitExamples,
  ...laboratoryExamples,
  ...laboratoryDayExamples,
  ...resultExamples,
  ...attentionExamples,
  ...commerceExamples,
  ...embedExamples,
  ...importExamples,
};

/** Sends an input as its descriptor says, and gives `{ status, body }` with `ok` for a success. */
export async function send(api, call, input, headers) {
  let { path } = call;
  const query = new URLSearchParams();
  const fields = {};
  for (const [key, value] of Object.entries(input)) {
    if (value === undefined) continue;
    if (!(key in anatomyOf(call.request).fields)) continue;
    if (pathParameters(call.path).includes(key))
      path = path.replace(`{${key}}`, encodeURIComponent(value));
    else if (call.method === 'GET' || call.query?.includes(key)) query.set(key, value);
    else fields[key] = value;
  }
  let body = call.method === 'GET' ? undefined : fields;
  if (call.multipart) {
    body = new FormData();
    for (const [key, value] of Object.entries(fields)) body.set(key, value);
  }
  const reply = await api.request(call.method, `${path}?${query}`, body, headers);
  return { ...reply, ok: reply.status === 200 && (!call.codes || reply.body.reason === 'done') };
}
