import { plural } from '../../../i18n/plural';

export default {
  choose: 'Choose a file',
  another: 'Change',
  reading: 'Reading {{name}}…',
  failed: 'The file could not be read. Check your connection, and choose it again.',
  more: plural('en', 'Show {{count}} more', 'Show more ({{count}})'),
  grid: 'Coordinate system',
  gridHint:
    'Search by name, or type an EPSG code. Whoever made the file will know it. Then check the place on the map.',
  columns: 'Columns',
  sheet: 'Sheet',
  header: 'Header row',
  noColumn: 'None',
  progress: '{{done}} of {{total}} sent',
  stop: 'Stop',
  moreColumns: 'More columns',
} as const;
