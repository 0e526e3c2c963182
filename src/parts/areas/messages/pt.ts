import { plural } from '../../../i18n/plural';
import type { Translation } from '../../../i18n/catalogue';
import type en from './en';

export default {
  choose: 'Escolha uma área',
  search: 'Buscar por nome',
  none: 'Ainda não há áreas',
  noneText: 'As áreas são desenhadas no mapa do território.',
  noCrop: 'Sem cultura registrada',
  days: plural('pt', '{{count}} dia', '{{count}} dias'),
  onHold: 'Em espera',
} satisfies Translation<typeof en>;
