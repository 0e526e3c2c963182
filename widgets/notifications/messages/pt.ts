import { plural } from '../../../src/i18n/plural';
import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  new: 'Nova',
  unread: plural('pt', '{{count}} não lida', '{{count}} não lidas'),
  readAll: 'Marcar todas como lidas',
  none: 'Ainda não há notificações',
  noneText:
    'Aqui você saberá de resultados, amostras rejeitadas e áreas atribuídas, e quando um tratamento ou um projeto aguardar você.',
  byMail: 'Avisar também por e-mail',
  turnOn: 'Ativar',
  turnOff: 'Desativar',
  'push.on': 'Este aparelho mostra notificações.',
  'push.off': 'Receba notificações neste aparelho.',
  'push.failed':
    'Não é possível usar o serviço de notificações deste navegador. A lista abaixo continua funcionando.',
  'push.blocked':
    'As notificações estão bloqueadas. Permita-as para este site nas configurações do navegador.',
  'push.unsupported':
    'Este navegador não pode mostrar notificações. No iPhone, adicione primeiro o app à Tela de Início.',
  digest: 'Enviar-me toda segunda-feira o que precisa de atenção',
} satisfies Translation<typeof en>;
