import { plural } from '../../../src/i18n/plural';
import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  search: 'Buscar clientes',
  none: 'Ainda não há clientes',
  noneText: 'Os clientes aparecem aqui quando são adicionados ou atribuídos a você.',
  areas: plural('pt', '{{count}} área', '{{count}} áreas'),
} satisfies Translation<typeof en>;
