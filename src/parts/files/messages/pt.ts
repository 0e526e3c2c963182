import { plural } from '../../../i18n/plural';
import type { Translation } from '../../../i18n/catalogue';
import type en from './en';

export default {
  choose: 'Escolher um arquivo',
  another: 'Trocar',
  reading: 'Lendo {{name}}…',
  failed: 'Não foi possível ler o arquivo. Verifique a conexão e escolha-o de novo.',
  more: plural('pt', 'Mostrar mais {{count}}', 'Mostrar mais ({{count}})'),
  grid: 'Sistema de coordenadas',
  gridHint:
    'Busque pelo nome ou digite um código EPSG. Quem fez o arquivo saberá. Depois confira o lugar no mapa.',
  columns: 'Colunas',
  sheet: 'Planilha',
  header: 'Linha de cabeçalho',
  noColumn: 'Nenhuma',
  progress: '{{done}} de {{total}} enviados',
  stop: 'Parar',
  moreColumns: 'Mais colunas',
} satisfies Translation<typeof en>;
