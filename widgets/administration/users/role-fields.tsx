import type { ReactElement } from 'react';
import type { CompanyKind } from '../../../src/contract/operations/companies';
import { SAMPLER, sideOf, type Role } from '../../../src/domain/roles';
import { permissionsFor, setsPermissions } from '../../../src/domain/user-management';
import { useAccess, type FormState } from '../../../src/runtime';
import { CheckField, PickedChips, SelectField } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { CompanyField } from '../company-field';
import { messages } from './messages';
import { useRoleOptions } from './use-role-options';
import { changesForRole, type UserValues } from './values';

interface FormProps {
  form: FormState<UserValues>;
}

/** The kind of company that a manager must name for a role. None when it can only be their own. */
export function companyToChoose(manager: Role | undefined, role: Role | ''): CompanyKind | null {
  const side = role === '' ? 'installation' : sideOf(role);
  return !manager || side === 'installation' || side === sideOf(manager) ? null : side;
}

function Memberships({ form: { values, set } }: FormProps): ReactElement {
  const t = useMessages(messages);
  const without = (id: string): UserValues['others'] =>
    values.others.filter(({ _id }) => _id !== id);
  return (
    <div className="stack tight">
      <CompanyField
        kind="distributor"
        label={t('memberships')}
        optional
        value={null}
        onChange={(chosen) => chosen && set({ others: [...without(chosen._id), chosen] })}
      />
      <PickedChips
        picked={values.others.map(({ _id, name }) => ({ value: _id, label: name }))}
        onRemove={(id) => set({ others: without(id) })}
      />
    </div>
  );
}

function Permissions({
  form: { values, set },
  role,
}: FormProps & { role: Role }): ReactElement | null {
  const t = useMessages(messages);
  const offered = permissionsFor(role);
  if (offered.length === 0) return null;
  return (
    <fieldset className="field">
      <legend className="field-label">{t('permissions')}</legend>
      {offered.map((permission) => {
        const others = values.permissions.filter((other) => other !== permission);
        return (
          <CheckField
            key={permission}
            label={t(`permission.${permission}`)}
            value={values.permissions.includes(permission)}
            onChange={(isHeld) => set({ permissions: isHeld ? [...others, permission] : others })}
          />
        );
      })}
    </fieldset>
  );
}

/** A user's role, and what goes with it. */
export function RoleFields({ form }: FormProps): ReactElement {
  const t = useMessages(messages);
  const { account, can } = useAccess();
  const { role } = form.values;
  const kind = companyToChoose(account?.role, role);
  return (
    <>
      <SelectField
        {...form.field('role')}
        label={t('role')}
        hint={role ? t(`about.${role}`) : undefined}
        options={useRoleOptions()}
        onChange={(chosen) => form.set(changesForRole(form.values, chosen))}
      />
      {kind && <CompanyField key={kind} {...form.field('company', 'companyId')} kind={kind} />}
      {role === SAMPLER && can('administer') && <Memberships form={form} />}
      {role && account && setsPermissions(account.role) && <Permissions form={form} role={role} />}
    </>
  );
}
