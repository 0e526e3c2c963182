import { onDemand } from '../../src/runtime';

// Each loads by itself, because the map has a size budget.
export const AreaList = onDemand(
  () => import('./area-list'),
  (module) => module.AreaList,
);
export const AreaMap = onDemand(
  () => import('./area-map'),
  (module) => module.AreaMap,
);
