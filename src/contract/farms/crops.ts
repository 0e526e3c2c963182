import { cropCycle } from './crop-cycle';
import { anyText, defineCall, list, name, nullable, search, shape } from '../toolkit';

const crop = shape({
  /** The key that a crop cycle stores. */
  cropName: anyText,
  /** In the caller's language. */
  name: anyText,
  names: shape({ en: anyText, es: anyText, pt: anyText }),
});

export const listCrops = defineCall({
  method: 'POST',
  path: 'crops/crop-data-pwa',
  summary: 'The crop catalogue. `search` matches a name in any language',
  access: 'signedIn',
  effect: 'read',
  topics: [],
  request: shape({ search }),
  response: shape({ crops: list(crop) }),
});

export const getCrop = defineCall({
  method: 'POST',
  path: 'crops/get-crop',
  summary: "One crop, by its key or name. Given a crop cycle's id, that cycle and its crop",
  access: 'signedIn',
  effect: 'read',
  topics: ['areas'],
  request: shape({ crop: name }),
  response: shape({ crop, cropCycle: nullable(cropCycle) }),
});
