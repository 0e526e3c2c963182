import { makeKey, PARTNER } from '../embeds';
import { startReceiver } from '../webhooks';
import { madeBy, nothing } from './example';

const KEY = { name: 'Intranet', origins: [PARTNER] };
const newKey = async ({ staff }) => ({ _id: (await makeKey(staff)).id });
const theArea = async (world) => ({ areaId: await world.id('area') });

let receiver;

async function newWebhook(world) {
  const { url, answerWith } = await (receiver ??= startReceiver());
  // A success is noted on the webhook a moment later, where a test may be watching for writes.
  answerWith(500);
  return { keyId: (await newKey(world))._id, url, events: ['proposal.accepted'] };
}

async function hookedKey(world) {
  const webhook = await newWebhook(world);
  await world.staff.post('webhooks/save', webhook);
  return { keyId: webhook.keyId };
}

export const embedExamples = madeBy('general', {
  listEmbedKeys: nothing,
  createEmbedKey: () => KEY,
  updateEmbedKey: async (world) => ({ ...KEY, ...(await newKey(world)) }),
  revokeEmbedKey: newKey,
  previewEmbed: async (world) => ({
    keyId: (await newKey(world))._id,
    scope: await theArea(world),
  }),
  searchEmbedSubjects: () => ({ kind: 'area' }),
  getWebhook: hookedKey,
  saveWebhook: newWebhook,
  changeWebhookSecret: hookedKey,
  removeWebhook: hookedKey,
  testWebhook: hookedKey,
  listWebhookDeliveries: hookedKey,
  async resendWebhook(world) {
    const key = await hookedKey(world);
    return { ...key, ...(await world.staff.post('webhooks/test', key)) };
  },
  listPublicLinks: theArea,
  createPublicLink: theArea,
  revokePublicLink: async (world) => ({
    _id: (await world.staff.post('public-links/create', await theArea(world))).link._id,
  }),
});
