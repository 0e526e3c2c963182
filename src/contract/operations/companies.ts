import { address } from '../accounts/address';
import { company } from '../accounts/company';
import {
  anyText,
  baseOf,
  choice,
  defineCall,
  email,
  flag,
  id,
  list,
  name,
  nullable,
  optional,
  search,
  shape,
  type TypeOf,
} from '../toolkit';
import { phone, addressFields } from '../accounts/contact';

export const COMPANY_KINDS = ['distributor', 'organization', 'laboratory'] as const;
export type CompanyKind = (typeof COMPANY_KINDS)[number];

export const findCompanies = defineCall({
  method: 'POST',
  path: 'admin/companies',
  summary: 'The first 50 distributors, clients or laboratories that match, to choose one from',
  access: 'manageDistributor',
  effect: 'read',
  topics: ['administration', 'clients'],
  request: shape({ kind: choice(COMPANY_KINDS), search, distributorId: optional(id) }),
  response: shape({ companies: list(company) }),
});

const reading = {
  method: 'GET',
  access: 'administer',
  effect: 'read',
  topics: ['administration'],
  request: shape({}),
} as const;
const writing = {
  method: 'POST',
  access: 'administer',
  effect: 'write',
  topics: ['administration', 'account', 'catalogue', 'kits'],
} as const;
const removing = { ...writing, request: shape({ _id: id }), response: shape({ success: flag }) };

const laboratory = shape({ _id: id, name: anyText, email: anyText, phone: anyText, address });
export type ManagedLaboratory = TypeOf<typeof laboratory>;

const laboratoryFields = {
  name,
  email: optional(email),
  phone: optional(phone),
  address: optional(shape(addressFields)),
};

export const listLaboratories = defineCall({
  ...reading,
  path: 'admin/laboratories',
  summary: 'Every laboratory',
  response: shape({ laboratories: list(laboratory) }),
});

export const createLaboratory = defineCall({
  ...writing,
  path: 'admin/add-laboratory',
  summary: 'Adds a laboratory',
  request: shape({ ...laboratoryFields, _id: optional(id) }),
  response: shape({ laboratory }),
});

export const updateLaboratory = defineCall({
  ...writing,
  path: 'admin/update-laboratory',
  summary: 'Changes a laboratory',
  request: shape({
    ...laboratoryFields,
    _id: id,
    base: baseOf(laboratory, ['name', 'email', 'phone', 'address']),
  }),
  response: shape({ laboratory }),
});

export const deleteLaboratory = defineCall({
  ...removing,
  path: 'admin/delete-laboratory',
  summary: 'Deletes a laboratory that nothing refers to',
});

const distributor = shape({ _id: id, name: anyText, laboratory: nullable(company) });
export type ManagedDistributor = TypeOf<typeof distributor>;

/** `laboratoryId` is where its samples without a package go. */
const distributorFields = { name, laboratoryId: optional(id) };

export const listAllDistributors = defineCall({
  ...reading,
  path: 'admin/distributors',
  summary: 'Every distributor, with its default laboratory',
  response: shape({ distributors: list(distributor) }),
});

export const createDistributor = defineCall({
  ...writing,
  path: 'admin/add-distributor',
  summary: 'Adds a distributor',
  request: shape({ ...distributorFields, _id: optional(id) }),
  response: shape({ distributor }),
});

export const updateDistributor = defineCall({
  ...writing,
  path: 'admin/update-distributor',
  summary: 'Changes a distributor. Samples already finished keep their laboratory',
  request: shape({
    ...distributorFields,
    _id: id,
    base: baseOf(distributor, ['name', 'laboratory']),
  }),
  response: shape({ distributor }),
});

export const deleteDistributor = defineCall({
  ...removing,
  path: 'admin/delete-distributor',
  summary: 'Deletes a distributor that nothing refers to',
});
