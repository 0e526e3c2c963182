import { plural } from '../plural';
import type { Translation } from '../catalogue';
import type en from './en';

export default {
  'type.CLASSIC': 'Clássico',
  'type.HYBRID': 'Híbrido',
  'type.QPCR': 'qPCR',
  kitType: 'Tipo de kit',
  code: 'Código do kit',
  labels: 'Etiquetas de kits',
  printLabels: 'Imprimir etiquetas',
  field: 'Área',
  date: 'Data',

  packingList: 'Lista de remessa',
  from: 'Remetente',
  to: 'Destinatário',
  postalCode: 'CEP de origem',
  parcel: 'Volume',
  parcelOf: '{{number}} de {{total}}',
  samples: plural('pt', '{{count}} amostra', '{{count}} amostras'),
  sample: 'Amostra',
  analysis: 'Análise',
  sampled: 'Coleta',
  received: 'Recebida',
  packingAdvice:
    'Coloque esta lista no volume. Confira se cada saco está fechado e mostra seu código, e mantenha o volume fresco e à sombra.',
  sentBy: 'Enviado por {{name}}',
  receivedBy: 'Recebido por (nome, data e assinatura)',
} satisfies Translation<typeof en>;
