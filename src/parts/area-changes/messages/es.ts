import { plural } from '../../../i18n/plural';
import type { Translation } from '../../../i18n/catalogue';
import type en from './en';

export default {
  yours: 'Tuyo',
  theirs: 'En el servidor',
  outlineConflict:
    'Otra persona cambió el contorno o los puntos planeados de esta área desde que empezaste. El contorno que reemplaces queda en Contornos anteriores.',
  planConflict: 'Otra persona cambió el plan o el contorno de esta área desde que empezaste.',
  points: plural('es', '{{count}} punto', '{{count}} puntos'),
  dropped: plural(
    'es',
    '{{count}} punto planeado queda fuera del contorno y se quitará.',
    '{{count}} puntos planeados quedan fuera del contorno y se quitarán.',
  ),
  compare: 'Comparar los cambios',
  keepMine: 'Conservar lo mío',
  point: 'Punto {{number}}',
} satisfies Translation<typeof en>;
