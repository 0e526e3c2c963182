import { plural } from '../../../src/i18n/plural';

export default {
  title: 'Import a table',
  countries: 'Countries',
  purpose:
    'With a country’s table, typing a postal code in an address offers its neighbourhoods, city and state.',
  none: 'No postal codes yet',
  formats:
    'Use CPdescarga from SEPOMEX, for Mexico, or a country’s file of postal codes from GeoNames. Either may be zipped.',
  size: 'Codes: {{codes}} · Places: {{places}}',
  removeText: 'Its postal codes will offer nothing. Addresses that were saved stay as they are.',
  source: 'Source',
  codes: 'Codes',
  places: 'Places',
  example: 'First place',
  leftOut: 'These rows will be left out',
  import: 'Import',
  imported: plural('en', '{{count}} postal code imported', '{{count}} postal codes imported'),
} as const;
