import { CLIENT_ID, type ElementDefinition } from '../../src/runtime/element/definition';

export const definition: ElementDefinition<'clientId' | 'areaId'> = {
  tag: 'edafo-logbook',
  description: 'The logbook of an organisation or one area, with its photos.',
  attributes: {
    clientId: CLIENT_ID,
    areaId: { description: 'Narrows the logbook to one area.', takes: 'id' },
  },
  abilities: { read: 'logbook:read', write: 'logbook:write' },
  events: { saved: 'An entry was written, changed or deleted.' },
  links: ['territory'],
  parts: {},
};
