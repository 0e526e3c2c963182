import type { Translation } from '../../../../i18n/catalogue';
import type en from './en';

export default {
  content: 'O que exportar',
  'content.points': 'Pontos',
  'content.cells': 'Células ou zonas',
  'content.classes': 'Classes',
  'content.rates': 'Mapa de taxas',
  'about.points': 'Um ponto por amostra, com todos os testes desta profundidade.',
  'about.cells': 'O contorno de cada parte, com todos os testes desta profundidade.',
  'about.classes': 'A terra em cada classe deste teste, como o mapa a mostra.',
  'about.rates':
    'As mesmas classes, cada uma com a taxa que você escolher. O Edafo não sugere nenhuma.',
  format: 'Formato',
  'format.shapefile': 'Shapefile (ZIP)',
  'format.geojson': 'GeoJSON',
  download: 'Baixar',
  product: 'Produto',
  unit: 'Unidade',
  typeRates: 'Digite uma taxa para cada classe, ou 0 para nenhuma.',
  total: 'No total: {{amount}} em {{size}}.',
  unclassed: 'A terra sem classe no mapa fica fora do arquivo.',
} satisfies Translation<typeof en>;
