import { plural } from '../../../src/i18n/plural';

export default {
  search: 'Search clients',
  none: 'No clients yet',
  noneText: 'Clients appear here once they are added or assigned to you.',
  areas: plural('en', '{{count}} area', '{{count}} areas'),
} as const;
