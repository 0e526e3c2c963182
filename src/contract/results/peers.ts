import { anyNumber, anyText, defineCall, id, list, shape } from '../toolkit';

export const rankAmongPeers = defineCall({
  method: 'POST',
  path: 'results/peers',
  summary:
    "The fifth, from 1 for the lowest, that each of a sample's amounts falls in among the distributor's areas of that crop",
  access: 'viewResults',
  effect: 'read',
  topics: ['results'],
  request: shape({ sampleId: id }),
  response: shape({
    fifths: list(shape({ test: anyText, method: anyText, material: anyText, fifth: anyNumber })),
  }),
});
