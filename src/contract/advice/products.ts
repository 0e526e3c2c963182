import { COMPOSITIONS } from '../../domain/samples';
import {
  anyText,
  baseOf,
  choice,
  defineCall,
  flag,
  id,
  list,
  name,
  optional,
  shape,
  type TypeOf,
} from '../toolkit';

export const product = shape({
  _id: id,
  name: anyText,
  bioactiveBank: anyText,
  composition: choice(COMPOSITIONS),
  archived: flag,
});
export type Product = TypeOf<typeof product>;

export const listProducts = defineCall({
  method: 'GET',
  path: 'product/get-by-distributor',
  summary: "The catalogue of products and strains of the caller's distributor, or of `client`'s",
  access: 'viewClients',
  effect: 'read',
  topics: ['catalogue'],
  request: shape({ client: optional(id) }),
  response: shape({ products: list(product) }),
});

const productFields = { name, bioactiveBank: optional(name), composition: choice(COMPOSITIONS) };
const writing = {
  method: 'POST',
  access: 'manageProducts',
  effect: 'write',
  topics: ['catalogue', 'proposals'],
  response: shape({ product }),
} as const;

export const createProduct = defineCall({
  ...writing,
  path: 'product/add',
  summary: 'Adds a product to the catalogue',
  request: shape({ ...productFields, _id: optional(id) }),
});

export const updateProduct = defineCall({
  ...writing,
  path: 'product/update',
  summary: 'Changes or archives a product. One that a proposal uses can only be archived',
  request: shape({
    ...productFields,
    _id: id,
    archived: optional(flag),
    base: baseOf(product, ['name', 'bioactiveBank', 'composition', 'archived']),
  }),
});
