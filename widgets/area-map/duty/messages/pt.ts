import { plural } from '../../../../src/i18n/plural';
import type { Translation } from '../../../../src/i18n/catalogue';
import type en from './en';

export default {
  assign: 'Atribuir a um amostrador',
  assignCount: plural('pt', 'Atribuir {{count}} área', 'Atribuir {{count}} áreas'),
  sampler: 'Amostrador',
  nobody: 'Ninguém',
  areas: 'Áreas',
  chooseAll: 'Escolher todas',
  more: plural('pt', 'Mais {{count}}. Busque pelo nome.', 'Mais {{count}}. Busque pelo nome.'),
  assigned: plural('pt', '{{count}} área atribuída', '{{count}} áreas atribuídas'),
  unassigned: plural(
    'pt',
    '{{count}} área ficou sem amostrador',
    '{{count}} áreas ficaram sem amostrador',
  ),
  closeTitle: 'Por que não é possível chegar a {{name}}?',
  reopenTitle: 'Já é possível chegar a {{name}}?',
  reason: 'Motivo',
  reasonHint: 'Por exemplo, porteira trancada, estrada alagada ou pulverização.',
  closed: 'Marcada como inacessível',
  reopened: 'Marcada como acessível',
} satisfies Translation<typeof en>;
