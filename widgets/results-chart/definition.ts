import type { ElementDefinition } from '../../src/runtime/element/definition';

export const definition: ElementDefinition<'folio' | 'sampleId'> = {
  tag: 'edafo-results-chart',
  description: 'The published results of one analysis folio, with PDF and CSV downloads.',
  attributes: {
    folio: { description: 'The analysis folio.', takes: 'folio', required: true },
    sampleId: {
      description: 'The id of the sample to show first, if the folio has several.',
      takes: 'id',
    },
  },
  abilities: { read: 'results:read' },
  events: { change: 'Another sample was chosen. `detail` has `sampleId`.' },
  links: ['area-profile', 'protocol'],
  parts: { verdict: 'The summary at the top of a result.', chart: 'Each chart.' },
};
