import { plural } from '../../../i18n/plural';

export default {
  choose: 'Choose an area',
  search: 'Search by name',
  none: 'No areas yet',
  noneText: 'Areas are drawn on the territory map.',
  noCrop: 'No crop recorded',
  days: plural('en', '{{count}} day', '{{count}} days'),
  onHold: 'On hold',
} as const;
