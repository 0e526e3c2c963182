import { plural } from '../../../../src/i18n/plural';
import type { Translation } from '../../../../src/i18n/catalogue';
import type en from './en';

export default {
  way: 'Cómo dividirla',
  'way.grid': 'Cuadrícula',
  'way.drawn': 'Dibujar zonas',
  'way.file': 'Desde un archivo',
  replaces:
    'Esto reemplaza sus {{count}} partes para las visitas nuevas. Las anteriores conservan las suyas, y una parte solo se compara con otra del mismo lugar.',
  'size.metric': 'Lado de una celda en metros',
  cellSize: 'Una celda entera mide {{size}}.',
  angle: 'Ángulo en grados',
  angleHint: 'Con 0, las filas van de oeste a este.',
  between: 'Escribe un número de {{min}} a {{max}}.',
  formats: 'Zonas o puntos, en un shapefile comprimido, GeoJSON, GeoPackage, KML, KMZ o GPX.',
  nameField: 'Nombres de',
  unread: plural(
    'es',
    '{{count}} figura del archivo no es zona ni punto, o está dañada, y se omite.',
    '{{count}} figuras del archivo no son zonas ni puntos, o están dañadas, y se omiten.',
  ),
  tooManyZones: 'El archivo tiene {{number}} zonas, y un área puede tener {{max}}.',
  drawHint: 'Toca las esquinas de una zona. Puede salirse del borde del área, donde se recorta.',
  addZone: 'Agregar esta zona',
  zoneName: 'Zona {{letter}}',
  nameOfZone: 'Nombre de la zona {{number}}',
  trim: 'Dejar el traslape a la zona anterior',
  leaveOut: 'Omitirlos',
  'fault.too_many_parts': 'Eso daría unas {{number}} partes, y un área puede tener {{max}}.',
  'fault.too_few_parts': 'Un área necesita al menos dos partes.',
  'fault.zones_overlap': 'Estas zonas se traslapan: {{names}}.',
  'fault.outside_area': 'Fuera del área: {{names}}.',
  'fault.same_point': 'Estos puntos están en el mismo lugar: {{names}}. Quita uno del archivo.',
  'fault.bad_zone': 'El contorno de {{names}} se cruza o no le deja terreno.',
  parts: plural('es', '{{count}} parte', '{{count}} partes'),
  use: 'Usar estas partes',
  'size.us': 'Lado de una celda en pies',
} satisfies Translation<typeof en>;
