import { CLIENT_ID, type ElementDefinition } from '../../src/runtime/element/definition';

export const definition: ElementDefinition<'clientId' | 'areaId'> = {
  tag: 'edafo-area-map',
  description: "An organisation's areas on a map, to browse, draw and change.",
  attributes: { clientId: CLIENT_ID, areaId: { description: 'The area to select.', takes: 'id' } },
  abilities: { read: 'areas:read', write: 'fieldwork:write' },
  events: {
    change: 'The selection changed. `detail` has `areaId`, which is null for none.',
    saved: 'An area was drawn, imported, changed, archived or deleted.',
  },
  links: ['crop-cycle', 'sampling', 'samples', 'analyses', 'logbook', 'area-profile'],
  parts: { map: 'The map.', panel: 'The sheet under the map, or beside it.' },
};
