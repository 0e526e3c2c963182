import type { Actor } from './abilities';
import { defaultPermissions } from './default-permissions';
import {
  DISTRIBUTOR_ROLES,
  LABORATORY_ROLES,
  ORGANIZATION_ROLES,
  PERMISSIONS,
  ROLES,
  sideOf,
  type Permission,
  type Role,
} from './roles';

export const USER_STATUSES = ['active', 'invited', 'deactivated'] as const;
export type UserStatus = (typeof USER_STATUSES)[number];

const GRANTABLE: Partial<Record<Role, readonly Role[]>> = {
  ADMIN: ROLES,
  GEN_MANAGER: [...DISTRIBUTOR_ROLES, ...ORGANIZATION_ROLES],
  ORG_USER_ADMIN: ORGANIZATION_ROLES,
  LAB_MANAGER: LABORATORY_ROLES,
};

/** The roles that a manager may give, which are also those of the users that they may manage. */
export function grantableRoles(manager: Role): readonly Role[] {
  return GRANTABLE[manager] ?? [];
}

/** The permissions that change anything for a role. */
export function permissionsFor(role: Role): readonly Permission[] {
  if (sideOf(role) === 'distributor') return PERMISSIONS;
  const samples = role === 'ADMIN' || role === 'ORG_USER_ADMIN';
  return samples ? PERMISSIONS.filter((name) => !name.startsWith('sampler_manage_')) : [];
}

/** Permissions are the distributor's policy, so a farm cannot loosen its own. */
export function setsPermissions(manager: Role): boolean {
  return manager === 'ADMIN' || manager === 'GEN_MANAGER';
}

/** What a user holds once a manager has saved them. `current` is absent for a new user. */
export function permissionsGiven(
  manager: Actor,
  wanted: { role: Role; permissions?: readonly Permission[] },
  current?: Actor,
): Permission[] {
  const kept = current?.role === wanted.role ? current.permissions : undefined;
  const given = setsPermissions(manager.role)
    ? (wanted.permissions ?? kept ?? defaultPermissions(wanted.role))
    : (kept ?? manager.permissions);
  return permissionsFor(wanted.role).filter((permission) => given.includes(permission));
}
