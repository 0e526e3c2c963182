import type { Translation } from '../../../i18n/catalogue';
import type en from './en';

export default {
  previous: 'Foto anterior',
  next: 'Foto siguiente',
  position: 'Foto {{current}} de {{total}}',
  unavailable: 'No se pudo cargar esta foto.',
} satisfies Translation<typeof en>;
