import { CLIENT_ID, type ElementDefinition } from '../../src/runtime/element/definition';

export const definition: ElementDefinition<'clientId' | 'areaId'> = {
  tag: 'edafo-logbook',
  description: 'The logbook of a client or of one area, with its photos.',
  attributes: {
    clientId: CLIENT_ID,
    areaId: { description: 'Shows only the entries of the area with this id.', takes: 'id' },
  },
  abilities: { read: 'logbook:read', write: 'logbook:write' },
  events: { saved: 'An entry was written, changed or deleted.' },
  links: ['territory', 'project', 'protocol'],
  parts: {},
};
