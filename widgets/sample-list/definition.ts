import { CLIENT_ID, type ElementDefinition } from '../../src/runtime/element/definition';

export const definition: ElementDefinition<'clientId' | 'areaId'> = {
  tag: 'edafo-sample-list',
  description:
    'A list of the samples of a client or of one area. Users can open them and request a shipment.',
  attributes: {
    clientId: CLIENT_ID,
    areaId: { description: 'Shows only the samples of the area with this id.', takes: 'id' },
  },
  abilities: { read: 'samples:read', write: 'fieldwork:write' },
  events: { saved: 'A sample was changed or cancelled, or a shipment was made.' },
  links: ['result', 'analyses', 'sampling', 'territory'],
  parts: { map: "The map in a sample's detail." },
};
