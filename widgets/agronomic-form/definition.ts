import type { ElementDefinition } from '../../src/runtime/element/definition';

export const definition: ElementDefinition<'areaId'> = {
  tag: 'edafo-agronomic-form',
  description: "A form for an area's land use and crop cycle. It also lists earlier cycles.",
  attributes: { areaId: { description: 'The id of the area.', takes: 'id', required: true } },
  abilities: { read: 'areas:read', write: 'fieldwork:write' },
  events: { saved: 'The crop cycle was saved.' },
  links: ['territory'],
  parts: { map: 'The map on which the user outlines a problem.' },
};
