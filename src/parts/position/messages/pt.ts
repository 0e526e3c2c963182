import type { Translation } from '../../../i18n/catalogue';
import type en from './en';

export default {
  waiting: 'Procurando sua posição. Sem sinal, pode levar alguns minutos.',
  accuracy: 'Posição com precisão de {{distance}}',
  poor: 'A posição está imprecisa. Espere um pouco a céu aberto.',
} satisfies Translation<typeof en>;
