import { defineWidget } from '../../src/runtime/element/widget';
import { AreaProfile } from './area-profile';
import { definition } from './definition';

export default defineWidget({
  definition,
  start: ({ areaId = '' }) => ({ to: 'area-profile', areaId }),
  screens: { 'area-profile': ({ areaId }) => <AreaProfile areaId={areaId} /> },
});
