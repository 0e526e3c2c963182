import { preloadLeaflet } from '../../src/map/open';
import { defineWidget } from '../../src/runtime/element/widget';
import { AreaMap } from './area-map';
import { definition } from './definition';

export default defineWidget({
  definition,
  preload: preloadLeaflet,
  needsClient: () => true,
  start: ({ areaId }) => ({ to: 'territory', areaId }),
  screens: {
    territory: ({ areaId }, { clientId, layer }) => (
      <AreaMap clientId={clientId} areaId={areaId} layer={layer} />
    ),
  },
});
