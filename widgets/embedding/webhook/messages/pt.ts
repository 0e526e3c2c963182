import type { Translation } from '../../../../src/i18n/catalogue';
import type en from './en';

export default {
  title: 'Webhook de "{{name}}"',
  intro:
    'Um webhook avisa o seu servidor quando algo acontece, como um resultado novo. Ele envia só identificadores, e o seu servidor lê o resto com esta chave.',
  setUp: 'Configurar um webhook',
  edit: 'Editar webhook',
  address: 'Endereço',
  addressHint: 'Onde o seu servidor escuta, como https://intranet.example.com/edafo',
  addressRefused:
    'Informe um endereço https:// com um domínio público, ou um que quem opera o Edafo tenha permitido.',
  events: 'Eventos',
  noEvents: 'Esta chave não pode ver amostras, resultados nem tratamentos. Edite a chave primeiro.',
  'event.sample.finished': 'Amostra concluída',
  'event.sample.received': 'Amostra recebida',
  'event.sample.rejected': 'Amostra rejeitada',
  'event.result.published': 'Resultado publicado',
  'event.result.corrected': 'Resultado corrigido',
  'event.advice.written': 'Recomendação escrita',
  'event.proposal.accepted': 'Tratamento aceito',
  'event.webhook.test': 'Evento de teste',
  secret: 'Segredo de assinatura',
  secretMade: 'O segredo do seu webhook',
  shownOnce:
    'Ele só é mostrado agora. Guarde-o no seu servidor, que o usa para conferir a assinatura de cada evento.',
  stored: 'Já o guardei',
  oldSecret: 'O segredo anterior também vale até {{date}}.',
  changeSecret: 'Trocar segredo',
  changeSecretText:
    'Por 24 horas, os eventos são assinados com o segredo antigo e com o novo. Coloque o novo no seu servidor dentro desse prazo.',
  remove: 'Remover webhook',
  removeText:
    'Nada mais é enviado, e o segredo e o registro são apagados. A chave de API continua funcionando.',
  'stop.gone':
    'Está desativado porque o seu servidor respondeu 410 Gone. Ative-o de novo e depois reenvie o que não chegou.',
  'stop.failing':
    'Está desativado porque o seu servidor não aceitou nada por três dias. Ative-o de novo e depois reenvie o que não chegou.',
  'stop.restored':
    'Está desativado porque o Edafo foi restaurado de um backup. Ative-o de novo para obter um segredo novo e depois reenvie o que não chegou.',
  turnOn: 'Ativar de novo',
  log: 'Registro dos últimos 30 dias',
  emptyLog: 'Nada foi enviado ainda.',
  sendTest: 'Enviar um evento de teste',
  resend: 'Reenviar',
  resendMissed: 'Reenviar o que não chegou',
  queued: 'Eventos a reenviar: {{count}}',
  'state.waiting': 'Aguardando',
  'state.delivered': 'Entregue',
  'state.failed': 'Não entregue',
  answered: 'Respondeu {{status}}',
  attempts: '{{attempts}} tentativas',
  nextAttempt: 'Próxima tentativa: {{date}}',
  content: 'Conteúdo',
  'failure.timeout': 'Sem resposta em 15 segundos',
  'failure.unreachable': 'Não foi possível conectar ao seu servidor',
  'failure.certificate': 'O HTTPS ou o certificado não é válido',
  'failure.address_refused': 'O endereço não é público nem permitido',
  'failure.stopped': 'O webhook estava desativado',
  'failure.withheld': 'A chave não pode mais ver este dado',
} satisfies Translation<typeof en>;
