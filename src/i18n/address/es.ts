import type { Translation } from '../catalogue';
import type en from './en';

export default {
  address: 'Dirección',
  street: 'Calle',
  exteriorNumber: 'Número exterior',
  interiorNumber: 'Número interior',
  suburb: 'Colonia',
  zipCode: 'Código postal',
  city: 'Ciudad',
  state: 'Estado',
} satisfies Translation<typeof en>;
