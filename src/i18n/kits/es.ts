import { plural } from '../plural';
import type { Translation } from '../catalogue';
import type en from './en';

export default {
  'type.CLASSIC': 'Clásico',
  'type.HYBRID': 'Híbrido',
  'type.QPCR': 'qPCR',
  kitType: 'Tipo de kit',
  code: 'Código de kit',
  labels: 'Etiquetas de kits',
  printLabels: 'Imprimir etiquetas',
  field: 'Área',
  date: 'Fecha',

  packingList: 'Guía de envío',
  from: 'Remitente',
  to: 'Destinatario',
  postalCode: 'Código postal de origen',
  parcel: 'Paquete',
  parcelOf: '{{number}} de {{total}}',
  samples: plural('es', '{{count}} muestra', '{{count}} muestras'),
  sample: 'Muestra',
  analysis: 'Análisis',
  sampled: 'Muestreo',
  received: 'Recibida',
  packingAdvice:
    'Pon esta guía dentro del paquete. Revisa que cada bolsa esté cerrada y muestre su código, y mantén el paquete fresco y a la sombra.',
  sentBy: 'Envía {{name}}',
  receivedBy: 'Recibe (nombre, fecha y firma)',
} satisfies Translation<typeof en>;
