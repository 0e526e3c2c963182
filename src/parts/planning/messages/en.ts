import { plural } from '../../../i18n/plural';

export default {
  'progress.unplanned': 'Not planned',
  'progress.planned': 'Planned',
  'progress.underWay': 'Under way',
  'progress.late': 'Late',
  'progress.inaccessible': 'Inaccessible',
  'progress.done': 'Done',
  areas: plural('en', '{{count}} area', '{{count}} areas'),
  bags: plural('en', '{{count}} bag', '{{count}} bags'),
  kits: plural('en', '{{count}} kit', '{{count}} kits'),
} as const;
