import type { Translation } from '../../../../src/i18n/catalogue';
import type en from './en';

export default {
  lateSamples: 'Muestras con retraso',
  noneLate: 'Todas las muestras están dentro de su plazo.',
  promisedFor: 'Prometida para',
  byWeek: 'Por semana',
  figures: 'Cifras de cada semana',
  week: 'Semana del',
  received: 'Muestras recibidas',
  published: 'Publicadas',
  onTime: 'A tiempo',
  medianDays: 'Mediana de días hasta publicar',
} satisfies Translation<typeof en>;
