import type { Translation } from '../../../../src/i18n/catalogue';
import type en from './en';

export default {
  lateSamples: 'Amostras em atraso',
  noneLate: 'Todas as amostras estão dentro do prazo.',
  promisedFor: 'Prometida para',
  byWeek: 'Por semana',
  figures: 'Números de cada semana',
  week: 'Semana de',
  received: 'Amostras recebidas',
  published: 'Publicadas',
  onTime: 'No prazo',
  medianDays: 'Mediana de dias até publicar',
} satisfies Translation<typeof en>;
