import { makeKey, PARTNER } from '../embeds';
import { madeBy, nothing } from './example';

const KEY = { name: 'Intranet', origins: [PARTNER] };
const newKey = async ({ staff }) => ({ _id: (await makeKey(staff)).id });
const theArea = async (world) => ({ areaId: await world.id('area') });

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
  listPublicLinks: theArea,
  createPublicLink: theArea,
  revokePublicLink: async (world) => ({
    _id: (await world.staff.post('public-links/create', await theArea(world))).link._id,
  }),
});
