import { defineWidget } from '../../src/runtime/element/widget';
import { AgronomicForm } from './agronomic-form';
import { definition } from './definition';

export default defineWidget({
  definition,
  needsAccount: true,
  start: ({ areaId = '' }) => ({ to: 'crop-cycle', areaId }),
  screens: { 'crop-cycle': ({ areaId }) => <AgronomicForm areaId={areaId} /> },
});
