import { address } from './address';
import {
  anyNumber,
  anyText,
  defineCall,
  id,
  list,
  nullable,
  page,
  search,
  shape,
  type TypeOf,
} from './kit';

export const client = shape({
  _id: id,
  companyName: anyText,
  name: anyText,
  lastName: anyText,
  email: anyText,
  phone: anyText,
  billingInformation: shape({ companyName: anyText, taxId: anyText }),
  address,
  zone: nullable(id),
  areaCount: anyNumber,
  hectares: anyNumber,
});
export type Client = TypeOf<typeof client>;

export const listClients = defineCall({
  method: 'POST',
  path: 'user/get-clients',
  summary: "The caller's clients by name, from page 0",
  access: 'viewClients',
  effect: 'read',
  topics: ['clients', 'areas'],
  request: shape({ page, search }),
  response: shape({ clients: list(client) }),
});

export const getClient = defineCall({
  method: 'POST',
  path: 'user/get-client',
  summary: 'One client or prospect',
  access: 'viewFarm',
  effect: 'read',
  topics: ['clients', 'areas'],
  request: shape({ clientId: id }),
  response: shape({ client }),
});
