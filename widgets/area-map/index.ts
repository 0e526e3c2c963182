import { onDemand } from '../../src/runtime';

// Each loads by itself, because the map has a size budget.
export const AreaList = onDemand(() => import('./area-list'), 'AreaList');
export const AreaMap = onDemand(() => import('./area-map'), 'AreaMap');
