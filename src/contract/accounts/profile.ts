import { LANGUAGES } from '../../domain/language';
import { UNIT_SYSTEMS } from '../../domain/units';
import {
  anyText,
  baseOf,
  choice,
  clearable,
  defineCall,
  email,
  flag,
  id,
  list,
  name,
  optional,
  shape,
  text,
} from '../toolkit';
import { newPassword } from './passwords';
import { account } from './sessions';
import { phone, addressFields } from './contact';

export const updateProfile = defineCall({
  method: 'POST',
  path: 'user/update-user',
  summary: "Changes the caller's details. A new email or password needs the current password",
  access: 'signedIn',
  effect: 'write',
  secret: true,
  topics: ['account'],
  request: shape({
    name,
    lastName: clearable(name),
    email,
    phone: clearable(phone),
    address: optional(shape(addressFields)),
    units: optional(choice(UNIT_SYSTEMS)),
    base: baseOf(account, ['name', 'lastName', 'email', 'phone', 'address', 'units']),
    password: optional(newPassword),
    currentPassword: optional(text(1000, { verbatim: true })),
  }),
  response: shape({ success: flag, user: account }),
});

export const setLanguage = defineCall({
  method: 'POST',
  path: 'user/set-language',
  summary: "Sets the language of the caller's mail and push messages",
  access: 'signedIn',
  effect: 'write',
  topics: [],
  request: shape({ language: choice(LANGUAGES) }),
  response: shape({}),
});

export const listDistributors = defineCall({
  method: 'POST',
  path: 'user/get-distributors',
  summary: 'The distributors that the caller may work for',
  access: 'viewClients',
  effect: 'read',
  topics: ['account'],
  request: shape({}),
  response: shape({ distributors: list(shape({ _id: id, companyName: anyText })) }),
});

export const changeDistributor = defineCall({
  method: 'POST',
  path: 'user/change-distributor',
  summary: "Makes another of a sampler's distributors the current one",
  access: 'changeDistributor',
  effect: 'write',
  topics: [
    'account',
    'clients',
    'areas',
    'logbook',
    'kits',
    'catalogue',
    'samples',
    'results',
    'proposals',
    'projects',
  ],
  request: shape({ distributorId: id }),
  response: shape({ success: flag, companyName: anyText, user: account }),
});
