import { defineWidget } from '../../src/runtime/element/widget';
import { definition } from './definition';
import { ResultsChart } from './results-chart';

export default defineWidget({
  definition,
  start: ({ folio = '', sampleId }) => ({ to: 'result', folio, sampleId }),
  screens: { result: ({ folio, sampleId }) => <ResultsChart folio={folio} sampleId={sampleId} /> },
});
