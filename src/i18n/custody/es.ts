import type { Translation } from '../catalogue';
import type en from './en';

export default {
  title: 'Cadena de custodia',
  none: 'Esta muestra aún no tiene movimientos.',
  NOT_STARTED: 'Muestra planeada',
  IN_PROGRESS: 'Muestreo iniciado',
  VALIDATED: 'Muestreo finalizado',
  SENT: 'Enviada al laboratorio',
  RECEIVED: 'Recibida en el laboratorio',
  MEASURING: 'Medición iniciada',
  MEASURED: 'Medición publicada',
  VALUATING: 'Valoración iniciada',
  VALUATED: 'Valoración publicada',
  CANCELLED: 'Muestra cancelada',
  REJECTED: 'Rechazada por el laboratorio',
  created: 'Muestra registrada',
  changed: 'Datos modificados',
  correction_opened: 'Corrección iniciada',
  correction_dropped: 'Corrección descartada',
  corrected: 'Corrección publicada',
  date_replaced: 'Fechada al llegar, porque la fecha enviada no puede ser correcta',
} satisfies Translation<typeof en>;
