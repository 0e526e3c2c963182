import { plural } from '../../../../src/i18n/plural';
import type { Translation } from '../../../../src/i18n/catalogue';
import type en from './en';

export default {
  assign: 'Asignar a un muestreador',
  assignCount: plural('es', 'Asignar {{count}} área', 'Asignar {{count}} áreas'),
  sampler: 'Muestreador',
  nobody: 'Nadie',
  areas: 'Áreas',
  chooseAll: 'Elegir todas',
  more: plural('es', '{{count}} más. Búscala por nombre.', '{{count}} más. Búscalas por nombre.'),
  assigned: plural('es', '{{count}} área asignada', '{{count}} áreas asignadas'),
  unassigned: plural(
    'es',
    '{{count}} área quedó sin muestreador',
    '{{count}} áreas quedaron sin muestreador',
  ),
  closeTitle: '¿Por qué no se puede llegar a {{name}}?',
  reopenTitle: '¿Ya se puede llegar a {{name}}?',
  reason: 'Motivo',
  reasonHint: 'Por ejemplo, un portón cerrado, un camino inundado o una fumigación.',
  closed: 'Marcada como inaccesible',
  reopened: 'Marcada como accesible',
} satisfies Translation<typeof en>;
