import type { Translation } from '../../../i18n/catalogue';
import type en from './en';

export default {
  test: 'O por una prueba',
  date: 'Como estaba el',
  dateHint: 'Déjala vacía para ver el día de hoy.',
  show: 'Ver en el mapa',
  imported: 'Historial importado',
} satisfies Translation<typeof en>;
