import type { ElementDefinition } from '../../src/runtime/element/definition';

export const definition: ElementDefinition<'folio' | 'sampleId'> = {
  tag: 'edafo-results-chart',
  description: 'The published results of one analysis folio, with their PDF and CSV.',
  attributes: {
    folio: { description: 'The analysis folio.', takes: 'folio', required: true },
    sampleId: { description: 'The sample to show first, when the folio has several.', takes: 'id' },
  },
  abilities: { read: 'results:read' },
  events: { change: 'Another sample was chosen. `detail` has `sampleId`.' },
  links: ['area-profile'],
  parts: { verdict: 'The summary that opens a result.', chart: 'Each chart.' },
};
