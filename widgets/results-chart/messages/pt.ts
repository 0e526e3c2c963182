import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  loadFailed: 'Não foi possível carregar os resultados',
  searchFolio: 'Buscar por laudo',
  none: 'Ainda não há análises',
  noneText: 'Um laudo aparece aqui quando o laboratório recebe uma amostra.',
  goToMap: 'Ir para o mapa',
  inProgress: 'Análise em andamento',
  inProgressText: 'O resultado aparece aqui quando o laboratório o publica.',
  ready: 'Resultados prontos',
  partlyReady: '{{ready}} de {{total}} prontas',
  nextSample: 'Próxima amostra: {{date}}',
  sample: 'Amostra',
  amounts: 'Quantidades',
  values: 'Todos os valores',
  sampling: 'Como foi amostrada',
  photoOf: 'Foto do ponto {{number}}',
} satisfies Translation<typeof en>;
