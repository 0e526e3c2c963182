import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  map: 'Mapa de {{name}}',
  resultCount: 'Resultados',
  nextSample: 'Próxima amostra',
  openLatest: 'Abrir o resultado de {{date}}',
  noResults: 'Ainda não há resultados',
  noResultsText:
    'As tendências aparecem aqui quando uma amostra desta área tem um resultado publicado.',
  goToMap: 'Ir para o mapa',

  overTime: 'Ao longo do tempo',
  period: 'Período',
  all: 'Todo o histórico',
  year: 'Último ano',
  sampleOf: 'Amostra {{number}} de {{total}}',
  earlier: 'Amostra anterior',
  later: 'Amostra seguinte',
  appliedBefore: 'Aplicado antes desta amostra',
  nothingApplied: 'Nenhuma aplicação foi registrada no período anterior a esta amostra.',
  measured: 'Medido',
  limit: 'Fora do limite do método',
  absentMark: 'ND',
  noAmount: 'Detectado, sem quantidade neste eixo',
  application: 'Aplicação',
  logAxes: 'Os organismos usam eixos logarítmicos.',
  notTested: 'Não testado',
  neverDetected: 'Pesquisados e nunca detectados:',
  oneResult: 'Com uma segunda amostra, você verá aqui o que mudou.',
  asTable: 'Ver como tabela',

  samples: 'Amostras',
  noSamples: 'Esta área ainda não foi amostrada.',
  noDate: 'Sem data',
  crops: 'Histórico de culturas',
  noCrops: 'Nenhuma cultura foi registrada.',
  applications: 'Aplicações',
  logbook: 'Caderno de campo',
  noApplications: 'As aplicações de produto do caderno de campo aparecem aqui e no eixo do tempo.',
  'since.up': '{{factor}} vezes mais que em {{date}}',
  'since.down': '{{factor}} vezes menos que em {{date}}',
} satisfies Translation<typeof en>;
