import { anyText, shape } from '../toolkit';

export const address = shape({
  street: anyText,
  exteriorNumber: anyText,
  interiorNumber: anyText,
  suburb: anyText,
  zipCode: anyText,
  city: anyText,
  state: anyText,
});
