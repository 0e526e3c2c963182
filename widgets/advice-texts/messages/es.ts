import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  about:
    'Tus asesores verán estos textos en los resultados con el mismo organismo y cultivo. Los productores solo ven los que se firman.',
  none: 'Aún no hay textos',
  add: 'Agregar texto',
  edit: 'Editar texto',
  deleteText: 'Eliminar texto',
  deleteNote: 'Las recomendaciones que se escribieron con él no cambian.',
  title: 'Título',
  organism: 'Organismo',
  crop: 'Cultivo',
  text: 'Texto',
  anyOrganism: 'Cualquier organismo',
  anyCrop: 'Cualquier cultivo',
} satisfies Translation<typeof en>;
