import { recordOf } from './records';

export const ADDRESS_PARTS = [
  'street',
  'exteriorNumber',
  'interiorNumber',
  'zipCode',
  'suburb',
  'city',
  'state',
] as const;
export type Address = Record<(typeof ADDRESS_PARTS)[number], string>;

export function completeAddress(given: Partial<Address>): Address {
  return recordOf(ADDRESS_PARTS, (part) => given[part] ?? '');
}

export const EMPTY_ADDRESS = completeAddress({});

export const MIN_PASSWORD_LENGTH = 8;

export function isEmail(text: string): boolean {
  return text.length <= 254 && /^[^\s@<>,;"]+@[^\s@<>,;".]+(\.[^\s@<>,;".]+)+$/.test(text);
}
