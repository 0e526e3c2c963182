import { plural } from '../../../../src/i18n/plural';
import type { Translation } from '../../../../src/i18n/catalogue';
import type en from './en';

export default {
  way: 'Como dividi-la',
  'way.grid': 'Grade',
  'way.drawn': 'Desenhar zonas',
  'way.file': 'De um arquivo',
  replaces:
    'Isto substitui suas {{count}} partes nas novas visitas. As anteriores mantêm as suas, e uma parte só é comparada com outra do mesmo lugar.',
  'size.metric': 'Lado de uma célula em metros',
  cellSize: 'Uma célula inteira tem {{size}}.',
  angle: 'Ângulo em graus',
  angleHint: 'Com 0, as linhas vão de oeste a leste.',
  between: 'Digite um número de {{min}} a {{max}}.',
  formats: 'Zonas ou pontos, em um shapefile compactado, GeoJSON, GeoPackage, KML, KMZ ou GPX.',
  nameField: 'Nomes de',
  unread: plural(
    'pt',
    '{{count}} forma do arquivo não é zona nem ponto, ou está danificada, e fica de fora.',
    '{{count}} formas do arquivo não são zonas nem pontos, ou estão danificadas, e ficam de fora.',
  ),
  tooManyZones: 'O arquivo tem {{number}} zonas, e uma área pode ter {{max}}.',
  drawHint: 'Toque nos cantos de uma zona. Ela pode passar da borda da área, onde é recortada.',
  addZone: 'Adicionar esta zona',
  zoneName: 'Zona {{letter}}',
  nameOfZone: 'Nome da zona {{number}}',
  trim: 'Deixar a sobreposição com a zona anterior',
  leaveOut: 'Deixá-los de fora',
  'fault.too_many_parts': 'Isso daria cerca de {{number}} partes, e uma área pode ter {{max}}.',
  'fault.too_few_parts': 'Uma área precisa de pelo menos duas partes.',
  'fault.zones_overlap': 'Estas zonas se sobrepõem: {{names}}.',
  'fault.outside_area': 'Fora da área: {{names}}.',
  'fault.same_point': 'Estes pontos estão no mesmo lugar: {{names}}. Remova um do arquivo.',
  'fault.bad_zone': 'O contorno de {{names}} se cruza ou não lhe deixa terreno.',
  parts: plural('pt', '{{count}} parte', '{{count}} partes'),
  use: 'Usar estas partes',
  'size.us': 'Lado de uma célula em pés',
} satisfies Translation<typeof en>;
