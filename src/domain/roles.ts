import { BRAND } from './brand';

export const SAMPLER = `SAMPLER_${BRAND}` as const;

export const DISTRIBUTOR_ROLES = [
  'GEN_MANAGER',
  'MANAGER',
  'SELLER',
  'ADVISOR',
  'ADMIN_SAMPLER',
  SAMPLER,
] as const;
export const ORGANIZATION_ROLES = ['ORG_USER_ADMIN', 'ORG_USER'] as const;
export const LABORATORY_ROLES = ['LAB_MANAGER', 'LAB_TECH'] as const;
export const ROLES = [
  'ADMIN',
  ...DISTRIBUTOR_ROLES,
  ...ORGANIZATION_ROLES,
  ...LABORATORY_ROLES,
] as const;
export type Role = (typeof ROLES)[number];

export const PERMISSIONS = [
  'sampler_manage_profits',
  'sampler_manage_projects',
  'sampling_hide_guide',
  'sampling_hide_sample_type',
  'not_package_in_sampling',
  'sampling_no_advisor',
] as const;
export type Permission = (typeof PERMISSIONS)[number];

/** Which part of the installation a role belongs to. */
export type Side = 'installation' | 'distributor' | 'organization' | 'laboratory';

export function sideOf(role: Role): Side {
  if (role === 'ADMIN') return 'installation';
  if (ORGANIZATION_ROLES.some((other) => other === role)) return 'organization';
  if (LABORATORY_ROLES.some((other) => other === role)) return 'laboratory';
  return 'distributor';
}

/** Sellers and advisors see the clients assigned to them; other staff see the whole distributor. */
export function seesAssignedOnly(role: Role): boolean {
  return role === 'SELLER' || role === 'ADVISOR';
}
