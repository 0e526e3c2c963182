import type { Route } from '../routing/route';
import { accessRoutes } from './access';
import { clientRoutes } from './clients';
import { laboratoryRoutes } from './laboratory';
import { resultRoutes } from './results';
import { sampleRoutes } from './samples';
import { territoryRoutes } from './territory';

export const ROUTES: readonly Route[] = [
  ...accessRoutes,
  ...territoryRoutes,
  ...sampleRoutes,
  ...resultRoutes,
  ...laboratoryRoutes,
  ...clientRoutes,
];
