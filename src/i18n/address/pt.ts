import type { Translation } from '../catalogue';
import type en from './en';

export default {
  address: 'Endereço',
  street: 'Rua',
  exteriorNumber: 'Número',
  interiorNumber: 'Complemento',
  suburb: 'Bairro',
  zipCode: 'CEP',
  city: 'Cidade',
  state: 'Estado',
} satisfies Translation<typeof en>;
