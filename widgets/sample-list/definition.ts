import { CLIENT_ID, type ElementDefinition } from '../../src/runtime/element/definition';

export const definition: ElementDefinition<'clientId' | 'areaId'> = {
  tag: 'edafo-sample-list',
  description: 'The samples of an organisation or one area, with their detail and shipments.',
  attributes: {
    clientId: CLIENT_ID,
    areaId: { description: 'Narrows the list to one area.', takes: 'id' },
  },
  abilities: { read: 'samples:read', write: 'fieldwork:write' },
  events: { saved: 'A sample was changed or cancelled, or a shipment was made.' },
  links: ['result', 'analyses', 'sampling', 'territory'],
  parts: { map: "The map in a sample's detail." },
};
