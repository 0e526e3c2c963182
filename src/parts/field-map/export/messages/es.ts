import type { Translation } from '../../../../i18n/catalogue';
import type en from './en';

export default {
  content: 'Qué exportar',
  'content.points': 'Puntos',
  'content.cells': 'Celdas o zonas',
  'content.classes': 'Clases',
  'content.rates': 'Mapa de dosis',
  'about.points': 'Un punto por muestra, con todas las pruebas de esta profundidad.',
  'about.cells': 'El contorno de cada parte, con todas las pruebas de esta profundidad.',
  'about.classes': 'El terreno de cada clase de esta prueba, como lo muestra el mapa.',
  'about.rates':
    'Las mismas clases, cada una con la dosis que tú elijas. Edafo no sugiere ninguna.',
  format: 'Formato',
  'format.shapefile': 'Shapefile (ZIP)',
  'format.geojson': 'GeoJSON',
  download: 'Descargar',
  product: 'Producto',
  unit: 'Unidad',
  typeRates: 'Escribe una dosis para cada clase, o 0 para ninguna.',
  total: 'En total: {{amount}} en {{size}}.',
  unclassed: 'El terreno que no tiene clase en el mapa queda fuera del archivo.',
} satisfies Translation<typeof en>;
