import type { Address } from './people';

/** Digits and the marks that people write between them. Phones add invisible ones when copying. */
const PHONE_MARKS = /^[\d\s+().,;/#\p{Pd}\p{Cf}]*$/u;
const MIN_PHONE_DIGITS = 6;

/** One or more phone numbers of any country, with or without an extension. */
export function isPhone(text: string): boolean {
  const bare = text.replace(/(ext|ramal|x)(?=[.\s]*\d)/gi, '');
  return (
    text.length <= 40 &&
    PHONE_MARKS.test(bare) &&
    bare.replace(/\D/g, '').length >= MIN_PHONE_DIGITS
  );
}

/** Countries differ, but every code has a digit and at least three characters. */
export function isPostalCode(text: string): boolean {
  return /^[a-z\d][a-z\d .-]{1,10}[a-z\d]$/i.test(text) && /\d/.test(text);
}

interface Contact {
  name?: string;
  email?: string;
  phone?: string;
  address: Partial<Address>;
}

/** The paths of the details that a client must have, of those that this one has. */
export function filledDetails({ name, email, phone, address }: Contact): string[] {
  const details = {
    name,
    email,
    phone,
    'address.city': address.city,
    'address.state': address.state,
  };
  return Object.entries(details).flatMap(([path, value]) => (value?.trim() ? path : []));
}
