import type { Company } from '../../../src/contract/accounts/company';
import type { ManagedUser } from '../../../src/contract/accounts/users';
import { defaultPermissions } from '../../../src/domain/default-permissions';
import type { Language } from '../../../src/domain/language';
import { sideOf, type Permission, type Role } from '../../../src/domain/roles';

export interface UserValues {
  name: string;
  lastName: string;
  email: string;
  phone: string;
  language: Language;
  role: Role | '';
  company: Company | null;
  /** A sampler's distributors beside `company`. */
  others: Company[];
  permissions: Permission[];
}

export function valuesOf(user: ManagedUser | undefined, language: Language): UserValues {
  if (user)
    return { ...user, others: user.memberships.filter(({ _id }) => _id !== user.company?._id) };
  const person = { name: '', lastName: '', email: '', phone: '', language };
  return { ...person, role: '', company: null, others: [], permissions: [] };
}

/** A new role brings its own permissions, and keeps the company only if it is of the same kind. */
export function changesForRole(values: UserValues, role: Role): Partial<UserValues> {
  const staysPut = values.role !== '' && sideOf(values.role) === sideOf(role);
  return {
    role,
    permissions: defaultPermissions(role),
    others: [],
    ...(!staysPut && { company: null }),
  };
}

export function inputOf({ company, others, ...values }: UserValues) {
  return { ...values, companyId: company?._id, memberships: others.map(({ _id }) => _id) };
}
