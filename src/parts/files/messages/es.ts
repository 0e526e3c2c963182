import { plural } from '../../../i18n/plural';
import type { Translation } from '../../../i18n/catalogue';
import type en from './en';

export default {
  choose: 'Elegir un archivo',
  another: 'Cambiar',
  reading: 'Leyendo {{name}}…',
  failed: 'No se pudo leer el archivo. Revisa tu conexión y vuelve a elegirlo.',
  more: plural('es', 'Mostrar {{count}} más', 'Mostrar más ({{count}})'),
  grid: 'Sistema de coordenadas',
  gridHint:
    'Busca por nombre o escribe un código EPSG. Quien hizo el archivo lo sabrá. Después comprueba el lugar en el mapa.',
  columns: 'Columnas',
  sheet: 'Hoja',
  header: 'Fila de encabezados',
  noColumn: 'Ninguna',
  progress: '{{done}} de {{total}} enviados',
  stop: 'Detener',
  moreColumns: 'Más columnas',
} satisfies Translation<typeof en>;
