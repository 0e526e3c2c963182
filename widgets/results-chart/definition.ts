import type { ElementDefinition } from '../../src/runtime/element/definition';
import { ResultsChart, type ResultsChartProps } from './results-chart';

export const definition: ElementDefinition<ResultsChartProps> = {
  tag: 'edafo-results-chart',
  description: 'The published results of one analysis folio, with their PDF.',
  component: ResultsChart,
  attributes: {
    folio: { description: 'The analysis folio.', required: true },
    sampleId: { description: 'The sample to show first, when the folio has several.' },
  },
  events: {
    ready: 'The results are shown.',
    error: 'Loading or downloading failed. `detail` has `code` and `message`.',
    change: 'Another sample was chosen. `detail` has `sampleId`.',
  },
  parts: {
    root: 'The whole element.',
    page: 'The padded column of content.',
    verdict: 'The summary that opens a result.',
    card: 'Each section.',
    chart: 'Each chart.',
  },
};
