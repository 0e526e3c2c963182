import type { Translation } from '../../../i18n/catalogue';
import type en from './en';

export default {
  previous: 'Foto anterior',
  next: 'Próxima foto',
  position: 'Foto {{current}} de {{total}}',
  unavailable: 'Não foi possível carregar esta foto.',
} satisfies Translation<typeof en>;
