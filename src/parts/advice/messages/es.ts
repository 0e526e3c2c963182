import type { Translation } from '../../../i18n/catalogue';
import type en from './en';

export default {
  nextStep: 'Siguiente paso',
  noAdvice: 'Aún no hay una recomendación sobre este resultado.',
  underWay: 'Tratamiento en curso',
  proposed: 'Tratamiento propuesto',
  drafted: 'Tratamiento en preparación',
  call: 'Llamar a {{name}}',
  'ask.advice': 'Pedir recomendación',
  'ask.sample': 'Pedir otra muestra',
  told: 'Se envió tu solicitud',
  'asked.advice': 'Se pidió una recomendación el {{date}}.',
  'asked.sample': 'Se pidió otra muestra el {{date}}.',
  closeRequest: 'Cerrar solicitud',
} satisfies Translation<typeof en>;
