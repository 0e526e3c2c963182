import { plural } from '../../../src/i18n/plural';
import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  reception: 'Receber kits',
  kitCode: 'Código do kit',
  scan: 'Ler QR',
  receive: 'Receber',
  receivedAs: '{{name}} recebida com o laudo {{folio}}',
  unknownKit: 'Nenhuma amostra finalizada para este laboratório tem esse código de kit.',
  queue: 'Amostras por etapa',
  search: 'Buscar por kit, laudo, área ou cliente',
  'queue.expected': 'Esperadas',
  'queue.measure': 'A medir',
  'queue.valuation': 'Valoração',
  'queue.done': 'Concluídas',
  emptyStage: 'Nada nesta etapa',
  emptyStageText: 'As amostras avançam conforme os kits são recebidos e os resultados publicados.',
  today: 'Hoje',
  waiting: plural('pt', '{{count}} dia', '{{count}} dias'),

  notReceived: 'Receba o kit desta amostra antes de informar valores.',
  organisms: 'Organismos',
  organismsHint:
    'Digite um Cq ou uma concentração, como 3,2e5 ou <100. Linhas não testadas não são informadas.',
  outcome: 'Resultado',
  'outcome.untested': 'Não testado',
  'outcome.detected': 'Detectado',
  'outcome.absent': 'Não detectado',
  byRange: 'Pela faixa',
  restAbsent: 'Marcar o restante como não detectado',
  comment: 'Comentário para o produtor',
  saveDraft: 'Salvar rascunho',
  draftSaved: 'Rascunho salvo',
  publish: 'Publicar',
  publishTitle: 'Publicar esta medição?',
  publishText: '{{client}} a verá imediatamente.',
  published: 'Medição publicada',
  isPublished: 'A medição está publicada.',
  viewResult: 'Ver resultado',
} satisfies Translation<typeof en>;
