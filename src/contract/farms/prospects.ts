import { client } from './clients';
import {
  anyText,
  baseRevision,
  defineCall,
  email,
  flag,
  id,
  idOrRecord,
  list,
  name,
  optional,
  shape,
  text,
} from '../toolkit';
import { phone, addressFields } from '../accounts/contact';

const companyFields = {
  name,
  lastName: optional(name),
  email,
  phone,
  billingInformation: shape({ companyName: name, taxId: optional(text(40)) }),
  address: shape({ ...addressFields, city: name, state: name }),
  /** Only samplers and general managers set it. */
  zone: optional(idOrRecord),
  /** The caller's own, unless the caller is an administrator. */
  distributor_id: optional(id),
};

const writing = {
  method: 'POST',
  access: 'manageClients',
  effect: 'write',
  topics: ['clients'],
} as const;
const creating = shape({ ...companyFields, _id: optional(id) });
/** An imported record has gaps, which an edit need not fill. What it does have cannot be emptied. */
const updating = shape({
  ...companyFields,
  name: optional(name),
  email: optional(email),
  phone: optional(phone),
  address: shape(addressFields),
  _id: id,
  revision: baseRevision,
});
const savedProspect = shape({ success: flag, prospect: client });

/** `invited` is false when there is no email, or it already has an account, which is left as it is. */
const newClient = shape({ success: flag, client, invited: flag });

export const getProspect = defineCall({
  method: 'GET',
  path: 'prospect/{id}',
  summary: 'One prospect',
  access: 'viewClients',
  effect: 'read',
  topics: ['clients'],
  request: shape({ id }),
  response: shape({ prospect: client }),
});

export const createProspect = defineCall({
  ...writing,
  path: 'prospect/create-prospect',
  summary: 'Creates a prospect, assigned to the seller or advisor who made it',
  request: creating,
  response: savedProspect,
});

export const updateProspect = defineCall({
  ...writing,
  path: 'prospect/update-prospect',
  summary: "Replaces a prospect's details",
  request: updating,
  response: savedProspect,
});

export const deleteProspect = defineCall({
  ...writing,
  path: 'prospect/delete-prospect',
  summary:
    'Deletes a prospect with its areas and logbook, unless it has samples, proposals or projects',
  request: shape({ _id: id }),
  response: shape({ success: flag }),
});

export const makeClient = defineCall({
  ...writing,
  path: 'prospect/make-client',
  summary: 'Makes a prospect a client, and invites its contact as its administrator',
  request: shape({ prospectId: id, distributorId: optional(id) }),
  response: newClient,
});

export const createClient = defineCall({
  ...writing,
  path: 'prospect/create-farm',
  summary: 'Creates a client directly, and invites its contact as its administrator',
  request: creating,
  response: newClient,
});

export const updateClient = defineCall({
  ...writing,
  path: 'prospect/update-client',
  summary:
    "Replaces a client's details. A new email takes over an invitation that was not accepted",
  request: updating,
  response: shape({ success: flag, client }),
});

export const inviteContact = defineCall({
  ...writing,
  path: 'prospect/invite-contact',
  access: 'inviteContacts',
  summary: "Invites a client's contact as its administrator, or replaces their invitation",
  request: shape({ clientId: id }),
  response: newClient,
});

export const lookUpPostalCode = defineCall({
  method: 'GET',
  path: 'zip-code-data/{code}',
  summary: 'The neighbourhoods of a postal code. `success` is false when none is known',
  access: 'signedIn',
  effect: 'read',
  topics: [],
  request: shape({ code: text(20) }),
  response: shape({
    success: flag,
    data: list(shape({ name: anyText, province: anyText, state: anyText })),
  }),
});

export const listZones = defineCall({
  method: 'GET',
  path: 'zone/',
  summary: "The distributor's sales zones",
  access: 'viewClients',
  effect: 'read',
  topics: ['catalogue'],
  request: shape({}),
  response: shape({ zones: list(shape({ _id: id, name: anyText })) }),
});
