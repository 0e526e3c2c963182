import { plural } from '../../../src/i18n/plural';
import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  map: 'Mapa das áreas',
  areas: plural('pt', '{{count}} área', '{{count}} áreas'),
  none: 'Ainda não há áreas',
  addArea: 'Adicionar área',
  newArea: 'Nova área',
  areaName: 'Nome da área',
  created: 'Área criada',
  locate: 'Ir para minha posição',
  crop: 'Cultura',
  noCrop: 'Não registrada',
  duration: 'Duração da cultura',
  days: plural('pt', '{{count}} dia', '{{count}} dias'),
  onHold: 'Em espera',
  takeSample: 'Coletar amostra',
  management: 'Manejo',
  results: 'Resultados',
  qrRegistered: 'QR registrado',
  qrInvalid: 'QR inválido',
} satisfies Translation<typeof en>;
