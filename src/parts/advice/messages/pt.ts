import type { Translation } from '../../../i18n/catalogue';
import type en from './en';

export default {
  nextStep: 'Próximo passo',
  noAdvice: 'Ainda não há recomendação sobre este resultado.',
  underWay: 'Tratamento em andamento',
  proposed: 'Tratamento proposto',
  drafted: 'Tratamento em preparação',
  call: 'Ligar para {{name}}',
  'ask.advice': 'Pedir recomendação',
  'ask.sample': 'Pedir nova amostra',
  told: 'Seu pedido foi enviado',
  'asked.advice': 'Uma recomendação foi pedida em {{date}}.',
  'asked.sample': 'Uma nova amostra foi pedida em {{date}}.',
  closeRequest: 'Encerrar pedido',
} satisfies Translation<typeof en>;
