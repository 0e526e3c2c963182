import { SKIP_REASONS } from '../../domain/imports';
import {
  anyNumber,
  choice,
  defineCall,
  email,
  flag,
  givenMultiPolygon,
  id,
  list,
  name,
  optional,
  point,
  shape,
  text,
  withRule,
} from '../toolkit';
import { phone, addressFields } from '../accounts/contact';

export const AREA_BATCH = 500;
export const CLIENT_BATCH = 100;

const importedArea = withRule(
  shape({ name, geometry: optional(givenMultiPolygon), location: optional(point) }),
  (area) => ({ geometry: area.geometry || area.location ? undefined : 'required' }),
);

export const importAreas = defineCall({
  method: 'POST',
  path: 'soilAreas/import',
  summary:
    'Adds unassigned areas. One that is not valid, or whose shape the client has, is skipped',
  access: 'fieldWork',
  effect: 'write',
  topics: ['areas'],
  request: shape({ client: id, areas: list(importedArea, { max: AREA_BATCH }) }),
  response: shape({
    added: anyNumber,
    addedIds: list(id),
    /** `index` is the area's place in the request. */
    skipped: list(shape({ index: anyNumber, reason: choice(SKIP_REASONS) })),
  }),
});

/** Lists that businesses keep have gaps, so only the company's name is needed. */
const importedClient = shape({
  companyName: name,
  name: optional(name),
  lastName: optional(name),
  email: optional(email),
  phone: optional(phone),
  taxId: optional(text(40)),
  address: optional(shape(addressFields)),
});

export const importClients = defineCall({
  method: 'POST',
  path: 'prospect/import',
  summary: 'Adds clients or prospects. One whose name and email the distributor has is left alone',
  access: 'manageClients',
  effect: 'write',
  topics: ['clients'],
  request: shape({
    kind: choice(['client', 'prospect']),
    /** Gives each new client's contact an account, and mails them a link. */
    invite: optional(flag),
    /** The caller's own, unless the caller is an administrator. */
    distributor_id: optional(id),
    clients: list(importedClient, { max: CLIENT_BATCH }),
  }),
  response: shape({
    added: anyNumber,
    addedIds: list(id),
    existing: anyNumber,
    invited: anyNumber,
  }),
});
