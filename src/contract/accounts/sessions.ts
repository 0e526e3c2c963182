import { EMBED_ABILITIES, SCOPE_KINDS } from '../../domain/embeds';
import { PERMISSIONS, ROLES } from '../../domain/roles';
import { UNIT_SYSTEMS } from '../../domain/units';
import { address } from './address';
import {
  anyText,
  choice,
  defineCall,
  email,
  flag,
  id,
  list,
  nullable,
  optional,
  shape,
  text,
  type TypeOf,
} from '../toolkit';

const roleAndCompany = {
  roles: list(shape({ name: choice(ROLES), permissions: list(choice(PERMISSIONS)) })),
  commercialOrganizationId: nullable(id),
  distributionOrganizationId: nullable(id),
  companyDistributorName: nullable(anyText),
};

export const accountFields = {
  userId: id,
  name: anyText,
  lastName: anyText,
  email: anyText,
  phone: anyText,
  address,
  /** How the app shows land and depths. A phone's older copy has none. */
  units: optional(choice(UNIT_SYSTEMS)),
  role: choice(ROLES),
  /** The farm or the laboratory that the user belongs to. */
  companyName: nullable(anyText),
  ...roleAndCompany,
  /** The limits of an embed token or a public link, whose account has no personal details. */
  embed: optional(
    shape({
      abilities: list(choice(EMBED_ABILITIES)),
      scope: choice(SCOPE_KINDS),
      clientId: nullable(id),
      areaId: nullable(id),
      analysisId: optional(id),
      isPublicLink: optional(flag),
    }),
  ),
};
export const account = shape(accountFields);
export type Account = TypeOf<typeof account>;

export const signIn = defineCall({
  method: 'POST',
  path: 'login',
  summary: 'Trades an email and a password for a token',
  access: 'public',
  effect: 'write',
  secret: true,
  issuesToken: true,
  topics: [],
  request: shape({
    email,
    password: text(1000, { verbatim: true }),
    tokenFirebase: optional(text(4096)),
  }),
  response: shape({
    user: shape({ ...accountFields, token: anyText }),
    token: anyText,
    ...roleAndCompany,
  }),
});

export const signOut = defineCall({
  method: 'GET',
  path: 'logout/{pushToken}',
  summary: 'Ends this sign-in and revokes its tokens',
  access: 'signedIn',
  effect: 'write',
  topics: [],
  request: shape({ pushToken: text(4096) }),
  response: shape({ success: flag }),
});

export const signOutWithoutPush = defineCall({
  ...signOut,
  path: 'logout/',
  summary: 'The same, for a device that has no push token',
  request: shape({}),
});

export const getAccount = defineCall({
  method: 'GET',
  path: 'user/me',
  summary: 'Who the token belongs to',
  access: 'signedIn',
  effect: 'read',
  topics: ['account'],
  request: shape({}),
  response: shape({ user: account }),
});
