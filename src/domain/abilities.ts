import {
  DISTRIBUTOR_ROLES,
  LABORATORY_ROLES,
  ORGANIZATION_ROLES,
  ROLES,
  SAMPLER,
  sideOf,
  type Permission,
  type Role,
} from './roles';

export interface Actor {
  role: Role;
  permissions: readonly Permission[];
}

interface Grant {
  roles: readonly Role[];
  /** Distributor staff need this permission as well as the role. */
  staffNeed?: Permission;
}

const STAFF = ['ADMIN', ...DISTRIBUTOR_ROLES] as const;
const FARM_PEOPLE = [...STAFF, ...ORGANIZATION_ROLES] as const;
const FIELD_WORKERS = [...STAFF, 'ORG_USER_ADMIN'] as const;
const MANAGERS = ['ADMIN', 'GEN_MANAGER', 'MANAGER'] as const;

/**
 * What each role may do. Which rows it may do it to is the server's scope. Calls, routes and
 * buttons all ask this one table.
 */
const GRANTS = {
  signedIn: { roles: ROLES },
  viewFarm: { roles: FARM_PEOPLE },
  fieldWork: { roles: FIELD_WORKERS },
  writeLogbook: { roles: FARM_PEOPLE },
  viewClients: { roles: STAFF },
  manageClients: { roles: [...MANAGERS, 'SELLER', 'ADVISOR', SAMPLER] },
  setZone: { roles: ['GEN_MANAGER', SAMPLER] },
  keepFavourites: { roles: ['ADMIN', 'SELLER', 'ADVISOR', 'ADMIN_SAMPLER'] },
  viewSellers: { roles: [...MANAGERS, 'ADMIN_SAMPLER'] },
  assignClients: { roles: MANAGERS },
  changeDistributor: { roles: [SAMPLER] },
  viewProfits: { roles: FARM_PEOPLE, staffNeed: 'sampler_manage_profits' },
  manageProfits: { roles: FIELD_WORKERS, staffNeed: 'sampler_manage_profits' },
  priceProposals: { roles: STAFF, staffNeed: 'sampler_manage_profits' },
  manageProducts: { roles: ['GEN_MANAGER'] },
  viewProjects: { roles: FARM_PEOPLE, staffNeed: 'sampler_manage_projects' },
  manageProjects: { roles: STAFF, staffNeed: 'sampler_manage_projects' },
  approveProjects: { roles: MANAGERS, staffNeed: 'sampler_manage_projects' },
  signOffProjects: { roles: ['ADMIN', 'ORG_USER_ADMIN'] },
  labWork: { roles: ['ADMIN', ...LABORATORY_ROLES] },
  manageLab: { roles: ['ADMIN', 'LAB_MANAGER'] },
  manageKits: { roles: ['ADMIN', 'GEN_MANAGER', 'LAB_MANAGER'] },
  administer: { roles: ['ADMIN'] },
} satisfies Record<string, Grant>;

export type Ability = keyof typeof GRANTS;

export function can(actor: Actor, ability: Ability): boolean {
  const { roles, staffNeed }: Grant = GRANTS[ability];
  if (!roles.includes(actor.role)) return false;
  if (!staffNeed || sideOf(actor.role) !== 'distributor') return true;
  return actor.permissions.includes(staffNeed);
}
