import type { EmbedAbility } from './embeds';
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
  /** Set for an embed, which acts for its key's owner within these. */
  embed?: { abilities: readonly EmbedAbility[] };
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
const ADVISORS = ['GEN_MANAGER', 'MANAGER', 'SELLER', 'ADVISOR'] as const;
const CLIENT_KEEPERS = [...MANAGERS, 'SELLER', 'ADVISOR', SAMPLER] as const;

/**
 * What each role may do. Which rows it may do it to is the server's scope. Calls, routes and
 * buttons all ask this one table.
 */
const GRANTS = {
  signedIn: { roles: ROLES },
  viewFarm: { roles: FARM_PEOPLE },
  fieldWork: { roles: FIELD_WORKERS },
  readLogbook: { roles: FARM_PEOPLE },
  writeLogbook: { roles: FARM_PEOPLE },
  viewClients: { roles: STAFF },

  viewResults: { roles: FARM_PEOPLE },
  writeAdvice: { roles: ADVISORS },
  askAdvisor: { roles: ORGANIZATION_ROLES },
  closeRequests: { roles: [...ADVISORS, ...ORGANIZATION_ROLES] },
  getDigest: { roles: [...ADVISORS, 'ORG_USER_ADMIN'] },
  makeFeeds: { roles: ['ADMIN', ...ADVISORS, 'ORG_USER_ADMIN'] },

  manageClients: { roles: CLIENT_KEEPERS },
  inviteContacts: { roles: CLIENT_KEEPERS },
  setZone: { roles: ['GEN_MANAGER', SAMPLER] },
  keepFavourites: { roles: ['ADMIN', 'SELLER', 'ADVISOR', 'ADMIN_SAMPLER'] },
  viewSellers: { roles: [...MANAGERS, 'ADMIN_SAMPLER'] },
  assignClients: { roles: MANAGERS },
  assignAreas: { roles: [...MANAGERS, 'ADMIN_SAMPLER'] },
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
  manageEmbeds: { roles: ['ADMIN', 'GEN_MANAGER', 'ORG_USER_ADMIN', 'LAB_MANAGER'] },
  shareAreas: { roles: ['ADMIN', 'GEN_MANAGER', 'ORG_USER_ADMIN'] },
  manageUsers: { roles: ['ADMIN', 'GEN_MANAGER', 'ORG_USER_ADMIN', 'LAB_MANAGER'] },
  manageDistributor: { roles: ['ADMIN', 'GEN_MANAGER'] },
  exportData: { roles: ['ADMIN', 'GEN_MANAGER', 'ORG_USER_ADMIN'] },
  administer: { roles: ['ADMIN'] },
} satisfies Record<string, Grant>;

export type Ability = keyof typeof GRANTS;

/** What an embed must hold as well as its owner's role. It has no ability that is not listed. */
const EMBED_NEEDS: Partial<Record<Ability, readonly EmbedAbility[] | 'nothing'>> = {
  signedIn: 'nothing',
  viewFarm: 'nothing',
  viewResults: ['results:read'],
  fieldWork: ['fieldwork:write'],
  readLogbook: ['logbook:read'],
  writeLogbook: ['logbook:write'],
  viewClients: ['clients:read', 'proposals:write'],
  manageClients: ['clients:write'],
  inviteContacts: ['clients:invite'],
  setZone: ['clients:write'],
  viewProfits: ['proposals:read'],
  manageProfits: ['proposals:write'],
  priceProposals: ['proposals:write'],
  viewProjects: ['projects:read'],
  manageProjects: ['projects:write'],
  approveProjects: ['projects:write'],
  signOffProjects: ['projects:write'],
};

function embedCan({ embed }: Actor, ability: Ability): boolean {
  const needs = EMBED_NEEDS[ability] ?? [];
  return !embed || needs === 'nothing' || needs.some((need) => embed.abilities.includes(need));
}

export function can(actor: Actor, ability: Ability): boolean {
  const { roles, staffNeed }: Grant = GRANTS[ability];
  if (!roles.includes(actor.role) || !embedCan(actor, ability)) return false;
  if (!staffNeed || sideOf(actor.role) !== 'distributor') return true;
  return actor.permissions.includes(staffNeed);
}
