import type { Translation } from '../../../i18n/catalogue';
import type en from './en';

export default {
  off: 'Esta instalação não envia e-mails, então o link para {{email}} precisa ser copiado em Administração e repassado.',
  waiting: 'O e-mail para {{email}} está aguardando envio.',
  delayed: 'O e-mail para {{email}} ainda não pôde ser enviado. Haverá nova tentativa.',
  sent: 'O link foi enviado por e-mail para {{email}}.',
  failed: 'O e-mail para {{email}} não foi entregue. Confira o endereço e envie de novo.',
  undelivered: 'E-mail não entregue',
  expired: 'Precisa de novo convite',
  invited: 'Com convite',
} satisfies Translation<typeof en>;
