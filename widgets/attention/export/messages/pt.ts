import type { Translation } from '../../../../src/i18n/catalogue';
import type en from './en';

export default {
  title: 'Exportar resultados',
  everything: 'Todos os valores publicados ou importados que você pode ver, de qualquer visão.',
  only: 'Todos os valores publicados ou importados de: {{narrowed}}.',
  from: 'De',
  to: 'Até',
  noReadings: 'Nenhum valor corresponde a estes filtros e datas.',
  'format.xlsx': 'Excel',
  'format.csv': 'CSV',
  'format.geojson': 'GeoJSON',
  'note.xlsx': 'Um valor por linha, para ler',
  'note.csv': 'Um valor por linha, para programas',
  'note.geojson': 'Os últimos valores de cada área',
  allResults: 'Todos os resultados',
  feeds: 'Manter uma planilha atualizada',
  feedsText:
    'No Excel ou no Power BI, obtenha dados da web com um endereço. Quem o tiver poderá ler estes valores, e nada mais, até você revogá-lo.',
  newFeed: 'Criar um endereço',
  made: 'Criado em {{date}}',
  lastRead: 'lido em {{date}}',
  neverRead: 'nunca lido',
  shownOnce: 'O endereço, mostrado só agora',
  revoke: 'Revogar',
  revokeTitle: 'Revogar o endereço',
  revokeText: 'As planilhas que o usam deixarão de ser atualizadas.',
} satisfies Translation<typeof en>;
