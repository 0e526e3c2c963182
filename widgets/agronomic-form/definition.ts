import type { ElementDefinition } from '../../src/runtime/element/definition';

export const definition: ElementDefinition<'areaId'> = {
  tag: 'edafo-agronomic-form',
  description: "An area's land use and crop cycle, with its earlier cycles.",
  attributes: { areaId: { description: 'The area.', takes: 'id', required: true } },
  abilities: { read: 'areas:read', write: 'fieldwork:write' },
  events: { saved: 'The crop cycle was saved.' },
  links: ['territory'],
  parts: { map: 'The map on which a problem is outlined.' },
};
