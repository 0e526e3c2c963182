import type { Translation } from '../../../i18n/catalogue';
import { plural } from '../../../i18n/plural';
import type en from './en';

export default {
  'progress.unplanned': 'Sem plano',
  'progress.planned': 'Planejada',
  'progress.underWay': 'Em andamento',
  'progress.late': 'Atrasada',
  'progress.inaccessible': 'Inacessível',
  'progress.done': 'Feita',
  areas: plural('pt', '{{count}} área', '{{count}} áreas'),
  bags: plural('pt', '{{count}} saco', '{{count}} sacos'),
  kits: plural('pt', '{{count}} kit', '{{count}} kits'),
} satisfies Translation<typeof en>;
