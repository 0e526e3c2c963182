import type { Role } from '../../../src/domain/roles';
import { grantableRoles } from '../../../src/domain/user-management';
import { vocabulary } from '../../../src/i18n/vocabulary';
import { useAccess } from '../../../src/runtime';
import { optionsOf, type Option } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';

/** The roles that the signed-in manager may give. */
export function useRoleOptions(): Option<Role>[] {
  const word = useMessages(vocabulary);
  const { account } = useAccess();
  return optionsOf(account ? grantableRoles(account.role) : [], (role) => word(`role.${role}`));
}
