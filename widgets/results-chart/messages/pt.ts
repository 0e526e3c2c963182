import { plural } from '../../../src/i18n/plural';
import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  loadFailed: 'Não foi possível carregar os resultados',
  searchFolio: 'Buscar por laudo',
  none: 'Ainda não há testes',
  noneText: 'Um laudo aparece aqui quando o laboratório recebe uma amostra.',
  goToMap: 'Ir para o mapa',
  inProgressText: 'O resultado aparece aqui quando o laboratório o publica.',
  ready: 'Resultados prontos',
  partlyReady: '{{ready}} de {{total}} prontas',
  nextSample: 'Próxima amostra: {{date}}',
  sampling: 'Como foi amostrada',
  photoOf: 'Foto do ponto {{number}}',
  measurementReady: 'Medição pronta',
  rejectedCount: plural('pt', '{{count}} rejeitada', '{{count}} rejeitadas'),
  rejectedText: 'Ela não terá resultado. Colete uma nova amostra com outro kit.',
  noPdf: 'A versão em PDF não está disponível. Tente mais tarde.',
  earlier: 'Revisões anteriores',
  revisionOf: '{{stage}}, revisão {{revision}}',
  open: 'Abrir',
  old: 'resultado antigo',
  oneBag: 'Resultado de um saco',
  bagsPublished: '{{published}} de {{total}} sacos têm resultado.',
} satisfies Translation<typeof en>;
