import { plural } from '../../../i18n/plural';
import type { Translation } from '../../../i18n/catalogue';
import type en from './en';

export default {
  choose: 'Elige un área',
  search: 'Buscar por nombre',
  none: 'Aún no hay áreas',
  noneText: 'Las áreas se dibujan en el mapa del territorio.',
  noCrop: 'Sin cultivo registrado',
  days: plural('es', '{{count}} día', '{{count}} días'),
  onHold: 'En espera',
} satisfies Translation<typeof en>;
