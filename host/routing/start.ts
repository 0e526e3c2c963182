import { sideOf, type Role } from '../../src/domain/roles';
import { urlOf } from './urls';

const START = {
  installation: 'administration',
  distributor: 'clients',
  organization: 'territory',
  laboratory: 'laboratory',
} as const;

/** Where `/` leads. */
export function startUrl(role: Role): string {
  return urlOf({ to: START[sideOf(role)] });
}

/** The sign-in page, which afterwards returns to the screen that was asked for. */
export function signInUrl(wanted: string): string {
  const base = urlOf({ to: 'sign-in' });
  return wanted === '/' ? base : `${base}?${new URLSearchParams({ next: wanted })}`;
}

/** Only a path of this app may be returned to. */
export function returnUrl(next: string): string {
  return /^\/(?![/\\])[^\s]*$/.test(next) ? next : '/';
}
