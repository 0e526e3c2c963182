import { plural } from '../../../../src/i18n/plural';

export default {
  title: 'Import clients',
  formats:
    'Choose or drop an XLSX or CSV file with a row for each company. Only its name is needed.',
  found: plural('en', '{{count}} company', '{{count}} companies'),
  leftOut: 'These rows will be left out',
  kind: 'Add them as',
  'kind.client': 'Clients',
  'kind.prospect': 'Prospects',
  invite: 'Email each contact an invitation to their farm’s account',
  distributor: 'Distributor',
  'role.companyName': 'Company',
  'role.name': 'Contact’s name',
  'role.lastName': 'Last name',
  'role.email': 'Email',
  'role.phone': 'Phone',
  'role.taxId': 'Tax ID',
  import: 'Import',
  importCount: plural('en', 'Import {{count}} company', 'Import {{count}} companies'),
  added: plural('en', '{{count}} company added.', '{{count}} companies added.'),
  invited: plural('en', '{{count}} contact invited.', '{{count}} contacts invited.'),
  existing: plural(
    'en',
    '{{count}} existed already and was left alone.',
    '{{count}} existed already and were left alone.',
  ),
} as const;
