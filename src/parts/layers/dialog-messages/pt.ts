import type { Translation } from '../../../i18n/catalogue';
import type en from './en';

export default {
  test: 'Ou por um teste',
  date: 'Como estava em',
  dateHint: 'Deixe em branco para ver o dia de hoje.',
  show: 'Ver no mapa',
  imported: 'Histórico importado',
} satisfies Translation<typeof en>;
