import { CLIENT_ID, type ElementDefinition } from '../../src/runtime/element/definition';

export const definition: ElementDefinition<'clientId' | 'areaId' | 'layer'> = {
  tag: 'edafo-area-map',
  description: "A map on which users browse, draw and change a client's areas.",
  attributes: {
    clientId: CLIENT_ID,
    areaId: { description: 'The id of the area to select.', takes: 'id' },
    layer: {
      description:
        "What colours the areas: `status`, `threat`, `trend`, an organism's name or a test's code. All but `status` need `results:read`. The default is `threat` if there are results.",
      takes: 'text',
    },
  },
  abilities: { read: 'areas:read', write: 'fieldwork:write' },
  events: {
    change: 'The selection changed. `detail` has `areaId`, or null if nothing is selected.',
    saved: 'An area was drawn, imported, changed, archived or deleted.',
  },
  links: ['crop-cycle', 'sampling', 'samples', 'analyses', 'logbook', 'area-profile'],
  parts: { map: 'The map.', panel: 'The panel of details below or beside the map.' },
};
