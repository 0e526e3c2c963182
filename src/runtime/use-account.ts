import { getAccount, type Account } from '../contract/accounts/sessions';
import { can, type Ability, type Actor } from '../domain/abilities';
import { isAsWide, type ScopeKind } from '../domain/embeds';
import type { Permission } from '../domain/roles';
import { useRuntime } from './context';
import { useQuery } from './use-query';

/** A user's permissions are those of all their roles together. */
export function actorOf({ role, roles, embed }: Account): Actor {
  return {
    role,
    embed,
    permissions: [...new Set(roles.flatMap(({ permissions }) => permissions))],
  };
}

export interface Access {
  account: Account | undefined;
  can: (ability: Ability) => boolean;
  holds: (permission: Permission) => boolean;
  /** False for an embed that is limited to less than this, and so can add nothing to it. */
  spans: (kind: ScopeKind) => boolean;
}

/** Decides which buttons to show. Until the account is known, nothing is allowed. */
export function useAccess(): Access {
  const known = useRuntime().account;
  const { data } = useQuery(getAccount, known === undefined ? {} : null);
  const account = known ?? data?.user;
  const actor = account && actorOf(account);
  return {
    account,
    can: (ability) => actor !== undefined && can(actor, ability),
    spans: (kind) => isAsWide(account?.embed?.scope ?? 'distributor', kind),
    holds: (permission) => actor?.permissions.includes(permission) ?? false,
  };
}
