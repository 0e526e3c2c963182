import { SAMPLER, type Permission, type Role } from './roles';

/** What a new user of a role starts with. Permissions are then set per user. */
export function defaultPermissions(role: Role): Permission[] {
  switch (role) {
    case 'ADMIN':
    case 'GEN_MANAGER':
    case 'MANAGER':
    case 'ADVISOR':
      return ['sampler_manage_profits', 'sampler_manage_projects', 'not_package_in_sampling'];
    case 'SELLER':
      return ['sampler_manage_profits'];
    case SAMPLER:
      return ['not_package_in_sampling', 'sampling_no_advisor'];
    case 'ADMIN_SAMPLER':
    case 'ORG_USER_ADMIN':
      return ['not_package_in_sampling'];
    default:
      return [];
  }
}
