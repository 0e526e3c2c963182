import type { Translation } from '../catalogue';
import type en from './en';

export default {
  greeting: 'Olá, {{name}},',
  linkFallback: 'Se o botão não funcionar, abra este endereço:',
  'reset.subject': 'Escolha uma nova senha do Edafo',
  'reset.body':
    'Foi solicitada uma nova senha para sua conta. O link funciona uma única vez, por uma hora. Se não foi você, ignore esta mensagem: sua senha continua a mesma.',
  'reset.action': 'Escolher nova senha',
  'invitation.subject': 'Você foi convidado para o Edafo',
  'invitation.body':
    'Uma conta do Edafo foi criada para você, para amostras de solo e seus resultados de laboratório. O link funciona uma única vez, por sete dias.',
  'invitation.action': 'Escolher sua senha',
  'report.subject': 'Seus resultados de {{laboratory}}, laudo {{folio}}',
  'report.body':
    '{{laboratory}} publicou o laudo {{folio}}. O link sempre traz a revisão mais recente.',
  'report.action': 'Abrir o laudo',
  'webhook.subject': 'O webhook de "{{name}}" está desativado',
  'webhook.gone': 'O seu servidor respondeu 410 Gone, o que pede ao Edafo para parar de enviar.',
  'webhook.failing': 'O seu servidor não aceita nenhum evento há três dias.',
  'webhook.restored':
    'O Edafo foi restaurado de um backup, e os backups não guardam o segredo de nenhum webhook.',
  'webhook.body':
    'Os eventos ficam 30 dias no registro. Ative o webhook de novo e depois reenvie-os.',
  'webhook.action': 'Abrir o Edafo',
} satisfies Translation<typeof en>;
