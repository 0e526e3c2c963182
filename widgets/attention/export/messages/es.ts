import type { Translation } from '../../../../src/i18n/catalogue';
import type en from './en';

export default {
  title: 'Exportar resultados',
  everything: 'Todos los valores publicados o importados que puedes ver, de cualquier vista.',
  only: 'Todos los valores publicados o importados de: {{narrowed}}.',
  from: 'Desde',
  to: 'Hasta',
  noReadings: 'Ningún valor coincide con estos filtros y fechas.',
  'format.xlsx': 'Excel',
  'format.csv': 'CSV',
  'format.geojson': 'GeoJSON',
  'note.xlsx': 'Un valor por fila, para leer',
  'note.csv': 'Un valor por fila, para programas',
  'note.geojson': 'Los últimos valores de cada área',
  allResults: 'Todos los resultados',
  feeds: 'Mantener al día una hoja de cálculo',
  feedsText:
    'En Excel o Power BI, obtén datos de la web con una dirección. Quien la tenga podrá leer estos valores, y nada más, hasta que la revoques.',
  newFeed: 'Crear una dirección',
  made: 'Creada el {{date}}',
  lastRead: 'leída el {{date}}',
  neverRead: 'nunca leída',
  shownOnce: 'La dirección, visible solo ahora',
  revoke: 'Revocar',
  revokeTitle: 'Revocar la dirección',
  revokeText: 'Las hojas de cálculo que la usan dejarán de actualizarse.',
} satisfies Translation<typeof en>;
