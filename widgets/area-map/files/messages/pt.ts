import { plural } from '../../../../src/i18n/plural';
import type { Translation } from '../../../../src/i18n/catalogue';
import type en from './en';

export default {
  title: 'Importar limites',
  formats:
    'Escolha ou arraste um arquivo KML, KMZ, GeoJSON, GeoPackage ou GPX, ou um shapefile em ZIP.',
  preview: 'Prévia do arquivo',
  found: plural('pt', '{{count}} área', '{{count}} áreas'),
  nameField: 'Usar os nomes de',
  numbered: 'Nenhum campo: numerá-las',
  unnamed: 'Talhão {{number}}',
  useTrack: 'Usar o trajeto “{{name}}” como contorno: {{size}}, fechando um vão de {{gap}}\u00a0m',
  usePoints: plural(
    'pt',
    'Adicionar {{count}} ponto como área só com localização',
    'Adicionar os {{count}} pontos como áreas só com localização',
  ),
  skipped: plural('pt', '{{count}} feição ignorada', '{{count}} feições ignoradas'),
  feature: 'Feição {{number}}',
  import: 'Importar',
  importCount: plural('pt', 'Importar {{count}} área', 'Importar {{count}} áreas'),
  imported: plural('pt', '{{count}} área importada', '{{count}} áreas importadas'),
  showMap: 'Ver o mapa',
  firstAt: '{{name}} fica na latitude {{lat}}, longitude {{lng}}.',
} satisfies Translation<typeof en>;
