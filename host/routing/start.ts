import { sideOf, type Role } from '../../src/domain/roles';
import { urlOf } from './urls';

/** Where `/` leads. */
export function startUrl(role: Role): string {
  const side = sideOf(role);
  if (side === 'organization') return urlOf({ to: 'territory' });
  return urlOf({ to: side === 'laboratory' ? 'laboratory' : 'clients' });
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
