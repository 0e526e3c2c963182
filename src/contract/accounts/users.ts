import { LANGUAGES } from '../../domain/language';
import { PERMISSIONS, ROLES } from '../../domain/roles';
import { USER_STATUSES } from '../../domain/user-management';
import { company } from './company';
import {
  anyNumber,
  anyText,
  baseOf,
  choice,
  defineCall,
  email,
  flag,
  id,
  instant,
  list,
  name,
  nullable,
  optional,
  page,
  search,
  shape,
  type TypeOf,
} from '../toolkit';
import { phone } from './contact';
import { linkState } from './passwords';

const managedUser = shape({
  _id: id,
  name: anyText,
  lastName: anyText,
  email: anyText,
  phone: anyText,
  language: choice(LANGUAGES),
  role: choice(ROLES),
  permissions: list(choice(PERMISSIONS)),
  status: choice(USER_STATUSES),
  /** The distributor, farm or laboratory that the user belongs to. */
  company: nullable(company),
  /** A sampler's distributors, of those that the caller sees. */
  memberships: list(company),
  signIns: anyNumber,
  link: nullable(linkState),
  /** A sampler who also works for another distributor is an administrator's to manage. */
  shared: flag,
  /** False for the caller, who has a profile for that, and for a shared sampler. */
  manageable: flag,
});
export type ManagedUser = TypeOf<typeof managedUser>;

export const listUsers = defineCall({
  method: 'POST',
  path: 'admin/users',
  summary: "The users of the caller's company, and of a distributor's clients; 24 a page",
  access: 'manageUsers',
  effect: 'read',
  topics: ['administration', 'clients'],
  request: shape({
    search,
    page,
    role: optional(choice(ROLES)),
    status: optional(choice(USER_STATUSES)),
  }),
  response: shape({ users: list(managedUser) }),
});

const userFields = {
  name,
  lastName: optional(name),
  email,
  phone: optional(phone),
  language: optional(choice(LANGUAGES)),
  role: choice(ROLES),
  /** The distributor, farm or laboratory, as the role needs. The caller's own if left out. */
  companyId: optional(id),
  /** The role's defaults if left out. */
  permissions: optional(list(choice(PERMISSIONS), { max: PERMISSIONS.length })),
  /** More distributors for a sampler. Only an administrator sets them. */
  memberships: optional(list(id, { max: 100 })),
};

const writing = {
  method: 'POST',
  access: 'manageUsers',
  effect: 'write',
  topics: ['administration', 'clients'],
} as const;
const oneUser = shape({ userId: id });
const savedUser = shape({ user: managedUser });

export const getUser = defineCall({
  ...writing,
  path: 'admin/user',
  summary: 'One user, with what became of the mail with their invitation or password link',
  effect: 'read',
  request: oneUser,
  response: savedUser,
});

export const inviteUser = defineCall({
  ...writing,
  path: 'admin/invite-user',
  summary: 'Adds a user, and mails them a link to choose a password if there is a mail server',
  request: shape({ ...userFields, _id: optional(id) }),
  response: shape({ user: managedUser, mailed: flag }),
});

export const updateUser = defineCall({
  ...writing,
  path: 'admin/update-user',
  summary: 'Changes a user. Only an administrator changes an email that has been signed in with',
  request: shape({
    ...userFields,
    _id: id,
    base: baseOf(managedUser, [
      'name',
      'lastName',
      'email',
      'phone',
      'language',
      'role',
      'permissions',
      'company',
      'memberships',
    ]),
  }),
  response: savedUser,
});

export const setUserActive = defineCall({
  ...writing,
  path: 'admin/set-user-active',
  summary: 'Deactivates a user, which ends their sign-ins, or lets them back in',
  request: shape({ userId: id, active: flag }),
  response: savedUser,
});

export const endSignIns = defineCall({
  ...writing,
  path: 'admin/end-sign-ins',
  summary: 'Logs a user out on every device',
  request: oneUser,
  response: savedUser,
});

export const endMembership = defineCall({
  ...writing,
  path: 'admin/end-membership',
  summary: "Takes a shared sampler out of the caller's distributor, leaving them their others",
  access: 'manageDistributor',
  request: shape({ userId: id, distributorId: optional(id) }),
  response: shape({ success: flag }),
});

export const createPasswordLink = defineCall({
  ...writing,
  path: 'admin/password-link',
  summary:
    'Replaces a user’s invitation or password link. `url` is null where only mail may carry it',
  secret: true,
  request: oneUser,
  response: shape({ url: nullable(anyText), mailed: flag, expiresAt: instant }),
});
