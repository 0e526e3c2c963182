import { anyText, optional, shape, text } from '../toolkit';

export const address = shape({
  street: anyText,
  exteriorNumber: anyText,
  interiorNumber: anyText,
  suburb: anyText,
  zipCode: anyText,
  city: anyText,
  state: anyText,
});

const line = optional(text(200));

/** The fields of an address as a form sends them. */
export const addressFields = {
  street: line,
  exteriorNumber: line,
  interiorNumber: line,
  suburb: line,
  zipCode: optional(text(20)),
  city: line,
  state: line,
};
