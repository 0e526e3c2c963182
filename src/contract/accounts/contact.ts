import { isPhone, isPostalCode } from '../../domain/contact';
import { accepting, optional, parsed, text, type Of } from '../toolkit';

const trimmedIf = (isValid: (text: string) => boolean) => (given: string) =>
  isValid(given.trim()) ? given.trim() : null;

export const phone: Of<string> = parsed({ maxLength: 40 }, 'not_a_phone', trimmedIf(isPhone));

/** Text, although some callers send a number. */
export const postalCode: Of<string> = accepting(
  parsed({ maxLength: 12 }, 'not_a_postal_code', trimmedIf(isPostalCode)),
  (value) => (typeof value === 'number' ? String(value) : value),
);

const line = optional(text(200));

/** The fields of an address as a form sends them. */
export const addressFields = {
  street: line,
  exteriorNumber: line,
  interiorNumber: line,
  suburb: line,
  zipCode: optional(postalCode),
  city: line,
  state: line,
};
