import type { ElementDefinition } from '../../src/runtime/element/definition';

export const definition: ElementDefinition<'areaId'> = {
  tag: 'edafo-area-profile',
  description: "Shows an area's outline, crop history, samples, and published results over time.",
  attributes: { areaId: { description: 'The id of the area.', takes: 'id', required: true } },
  abilities: { read: 'results:read' },
  events: {},
  links: ['result', 'sample', 'logbook', 'log-entry', 'territory', 'project', 'protocol'],
  parts: {
    map: 'The map of the area.',
    verdict: 'The summary of the latest result.',
    chart: 'The chart of results over time.',
  },
};
