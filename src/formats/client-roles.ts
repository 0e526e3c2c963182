import { ADDRESS_PARTS } from '../domain/people';

/** What a column of a client list can hold. Apart from the reader, which loads only in its worker. */
export const CLIENT_ROLES = [
  'companyName',
  'name',
  'lastName',
  'email',
  'phone',
  'taxId',
  ...ADDRESS_PARTS,
] as const;
export type ClientRole = (typeof CLIENT_ROLES)[number];
