import { plural } from '../../../../src/i18n/plural';
import type { Translation } from '../../../../src/i18n/catalogue';
import type en from './en';

export default {
  title: 'Importar linderos',
  formats:
    'Elige o arrastra un archivo KML, KMZ, GeoJSON, GeoPackage o GPX, o un shapefile en ZIP.',
  preview: 'Vista previa del archivo',
  found: plural('es', '{{count}} área', '{{count}} áreas'),
  nameField: 'Tomar los nombres de',
  numbered: 'Ningún campo: numerarlas',
  unnamed: 'Campo {{number}}',
  useTrack:
    'Usar el recorrido “{{name}}” como contorno: {{size}}, cerrando un hueco de {{gap}}\u00a0m',
  usePoints: plural(
    'es',
    'Agregar {{count}} punto como área con solo ubicación',
    'Agregar los {{count}} puntos como áreas con solo ubicación',
  ),
  skipped: plural('es', '{{count}} elemento omitido', '{{count}} elementos omitidos'),
  feature: 'Elemento {{number}}',
  import: 'Importar',
  importCount: plural('es', 'Importar {{count}} área', 'Importar {{count}} áreas'),
  imported: plural('es', '{{count}} área importada', '{{count}} áreas importadas'),
  showMap: 'Ver el mapa',
  firstAt: '{{name}} está en la latitud {{lat}}, longitud {{lng}}.',
} satisfies Translation<typeof en>;
