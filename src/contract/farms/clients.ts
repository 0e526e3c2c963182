import { INVITATION_STATUSES } from '../../domain/invitations';
import { ROLES } from '../../domain/roles';
import { address } from '../accounts/address';
import { linkState } from '../accounts/passwords';
import {
  accepting,
  anyNumber,
  anyText,
  baseOf,
  choice,
  defineCall,
  flag,
  id,
  isRecord,
  list,
  nullable,
  optional,
  page,
  revision,
  search,
  shape,
  type TypeOf,
} from '../toolkit';

/** A client, a prospect and a contact are one kind of record. */
export const client = shape({
  _id: id,
  isProspect: flag,
  companyName: anyText,
  name: anyText,
  lastName: anyText,
  email: anyText,
  phone: anyText,
  billingInformation: shape({ companyName: anyText, taxId: anyText }),
  address,
  zone: nullable(id),
  /** Whether `email` has an account of this farm, and its link while it is invited. */
  invitation: shape({ status: choice(INVITATION_STATUSES), link: nullable(linkState) }),
  revision,
  /** Whether it is among the caller's favourites. */
  isOnList: flag,
  sellerIds: list(id),
  areaCount: anyNumber,
  hectares: anyNumber,
  /** Planned samples that are overdue or due within a week. */
  dueSamples: anyNumber,
});
export type Client = TypeOf<typeof client>;

const listing = {
  method: 'POST',
  access: 'viewClients',
  effect: 'read',
  topics: ['clients', 'areas', 'samples'],
  request: shape({ page, search, sellerId: optional(id) }),
} as const;

export const listClients = defineCall({
  ...listing,
  path: 'user/get-clients',
  summary: "The caller's clients by name, or those assigned to `sellerId`, from page 0",
  response: shape({ clients: list(client) }),
});

export const listProspects = defineCall({
  ...listing,
  path: 'user/get-prospects',
  summary: "The caller's prospects by name, from page 0",
  response: shape({ prospectus: list(client) }),
});

export const listContacts = defineCall({
  ...listing,
  path: 'user/get-contacts',
  summary: "The caller's clients, favourites first, from page 0",
  response: shape({ contacts: list(client) }),
});

export const getClient = defineCall({
  method: 'POST',
  path: 'user/get-client',
  summary: 'One client or prospect. Its id may also be sent as `_id`, `id` or `client`',
  access: 'viewFarm',
  effect: 'read',
  topics: ['clients', 'areas'],
  request: accepting(shape({ clientId: id }), (body) =>
    isRecord(body) ? { clientId: body.clientId ?? body._id ?? body.id ?? body.client } : body,
  ),
  response: shape({ client }),
});

export const setFavourite = defineCall({
  method: 'POST',
  path: 'user/add-or-remove-fav-clients',
  summary: "Adds a client to the caller's favourites, or removes it",
  access: 'viewClients',
  effect: 'write',
  topics: ['clients'],
  request: shape({ clientId: id, addToList: flag }),
  response: shape({ success: flag }),
});

export const countClients = defineCall({
  method: 'GET',
  path: 'user/count-data-by',
  summary: 'How many clients, prospects and favourites the caller has',
  access: 'viewFarm',
  effect: 'read',
  topics: ['clients'],
  request: shape({}),
  response: shape({ clients: anyNumber, prospects: anyNumber, favourites: anyNumber }),
});

const seller = shape({
  _id: id,
  name: anyText,
  email: anyText,
  role: choice(ROLES),
  clientCount: anyNumber,
});
export type Seller = TypeOf<typeof seller>;

export const listSellers = defineCall({
  method: 'POST',
  path: 'user/get-sellers',
  summary:
    "The distributor's sellers and advisors, or those who could serve `clientId`, from page 0",
  access: 'viewSellers',
  effect: 'read',
  topics: ['clients'],
  request: shape({ page, search, clientId: optional(id) }),
  response: shape({ sellers: list(seller) }),
});

export const assignClient = defineCall({
  method: 'POST',
  path: 'user/assign-client',
  summary: 'Sets which sellers and advisors see a client or prospect',
  access: 'assignClients',
  effect: 'write',
  topics: ['clients'],
  request: shape({
    clientId: id,
    sellerIds: list(id, { max: 100 }),
    base: baseOf(client, ['sellerIds']),
  }),
  response: shape({ client }),
});
