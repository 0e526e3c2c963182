import { useState, type ReactElement } from 'react';
import { listUsers, type ManagedUser } from '../../../src/contract/accounts/users';
import { asNowListed } from '../../../src/domain/records';
import type { Role } from '../../../src/domain/roles';
import { USER_STATUSES, type UserStatus } from '../../../src/domain/user-management';
import { common } from '../../../src/i18n/common';
import { PagedList, usePages } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { optionsOf, SearchField, SelectField } from '../../../src/ui/fields';
import { Search, UserPlus } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { Empty } from '../../../src/ui/states';
import { useDebounced } from '../../../src/ui/use-debounced';
import { messages } from './messages';
import { usePasswordLink } from './use-password-link';
import { useRoleOptions } from './use-role-options';
import { UserCard } from './user-card';
import { UserDialog } from './user-dialog';

export function UserList(): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const [typed, setTyped] = useState('');
  const [role, setRole] = useState<Role | ''>('');
  const [status, setStatus] = useState<UserStatus | ''>('');
  const [editing, setEditing] = useState<{ user?: ManagedUser } | null>(null);
  const filters = {
    search: useDebounced(typed),
    role: role || undefined,
    status: status || undefined,
  };
  const pages = usePages(listUsers, filters, { itemsOf: (reply) => reply.users });
  const link = usePasswordLink();

  return (
    <>
      <div className="admin-tools">
        <SearchField label={t('search')} value={typed} onChange={setTyped} />
        <SelectField
          label={t('role')}
          hideLabel
          placeholder={t('anyRole')}
          options={useRoleOptions()}
          value={role}
          onChange={setRole}
        />
        <SelectField
          label={t('status')}
          hideLabel
          placeholder={t('anyStatus')}
          options={optionsOf(USER_STATUSES, (key) => t(`status.${key}`))}
          value={status}
          onChange={setStatus}
        />
        <Button variant="primary" icon={UserPlus} onClick={() => setEditing({})}>
          {t('invite')}
        </Button>
      </div>
      <PagedList
        pages={pages}
        className="card-grid"
        empty={<Empty icon={Search} title={c('noMatches')} />}
      >
        {(user) => (
          <UserCard
            key={user._id}
            user={user}
            onEdit={() => setEditing({ user })}
            onLink={() => link.create(user)}
          />
        )}
      </PagedList>
      {editing && (
        <UserDialog
          user={asNowListed(editing.user, pages.data)}
          onNeedsLink={link.create}
          onClose={() => setEditing(null)}
        />
      )}
      {link.dialog}
    </>
  );
}
