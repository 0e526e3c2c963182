import { plural } from '../../../src/i18n/plural';
import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  search: 'Buscar clientes',
  none: 'Aún no hay clientes',
  noneText: 'Los clientes aparecen aquí cuando se agregan o se te asignan.',
  areas: plural('es', '{{count}} área', '{{count}} áreas'),
} satisfies Translation<typeof en>;
