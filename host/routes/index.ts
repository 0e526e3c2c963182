import type { Route } from '../routing/route';
import { accountRoutes } from './account';
import { administrationRoutes } from './administration';
import { clientRoutes } from './clients';
import { embeddingRoutes } from './embedding';
import { fieldRoutes } from './field';
import { laboratoryRoutes } from './laboratory';
import { postalRoutes } from './postal';
import { projectRoutes } from './projects';
import { proposalRoutes } from './proposals';
import { resultRoutes } from './results';
import { sampleRoutes } from './samples';
import { territoryRoutes } from './territory';

/** The screens inside the shell. */
export const ROUTES: readonly Route[] = [
  ...territoryRoutes,
  ...sampleRoutes,
  ...fieldRoutes,
  ...resultRoutes,
  ...laboratoryRoutes,
  ...clientRoutes,
  ...proposalRoutes,
  ...projectRoutes,
  ...postalRoutes,
  ...accountRoutes,
  ...embeddingRoutes,
  // Last, because its sections would match other screens under `/admin`.
  ...administrationRoutes,
];
