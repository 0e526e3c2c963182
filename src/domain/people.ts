export interface Address {
  street: string;
  exteriorNumber: string;
  interiorNumber: string;
  suburb: string;
  zipCode: string;
  city: string;
  state: string;
}

export const EMPTY_ADDRESS: Address = {
  street: '',
  exteriorNumber: '',
  interiorNumber: '',
  suburb: '',
  zipCode: '',
  city: '',
  state: '',
};

export const MIN_PASSWORD_LENGTH = 8;

export function isEmail(text: string): boolean {
  return text.length <= 254 && /^[^\s@<>,;"]+@[^\s@<>,;".]+(\.[^\s@<>,;".]+)+$/.test(text);
}
