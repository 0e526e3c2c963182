import type { Translation } from '../../../i18n/catalogue';
import type en from './en';

export default {
  waiting: 'Buscando tu posición. Sin señal puede tardar unos minutos.',
  accuracy: 'Posición con precisión de {{distance}}',
  poor: 'La posición es imprecisa. Espera un momento a cielo abierto.',
} satisfies Translation<typeof en>;
