import type { Translation } from '../catalogue';
import type en from './en';

export default {
  title: 'Cadeia de custódia',
  none: 'Esta amostra ainda não tem movimentações.',
  NOT_STARTED: 'Amostra planejada',
  IN_PROGRESS: 'Amostragem iniciada',
  VALIDATED: 'Amostragem finalizada',
  SENT: 'Enviada ao laboratório',
  RECEIVED: 'Recebida no laboratório',
  MEASURING: 'Medição iniciada',
  MEASURED: 'Medição publicada',
  VALUATING: 'Avaliação iniciada',
  VALUATED: 'Avaliação publicada',
  CANCELLED: 'Amostra cancelada',
  REJECTED: 'Rejeitada pelo laboratório',
  created: 'Amostra registrada',
  changed: 'Dados alterados',
  correction_opened: 'Correção iniciada',
  correction_dropped: 'Correção descartada',
  corrected: 'Correção publicada',
  date_replaced: 'Datada na chegada, pois a data enviada não pode estar certa',
} satisfies Translation<typeof en>;
