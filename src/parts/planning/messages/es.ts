import type { Translation } from '../../../i18n/catalogue';
import { plural } from '../../../i18n/plural';
import type en from './en';

export default {
  'progress.unplanned': 'Sin planificar',
  'progress.planned': 'Planificada',
  'progress.underWay': 'En curso',
  'progress.late': 'Atrasada',
  'progress.inaccessible': 'Inaccesible',
  'progress.done': 'Hecha',
  areas: plural('es', '{{count}} área', '{{count}} áreas'),
  bags: plural('es', '{{count}} bolsa', '{{count}} bolsas'),
  kits: plural('es', '{{count}} kit', '{{count}} kits'),
} satisfies Translation<typeof en>;
