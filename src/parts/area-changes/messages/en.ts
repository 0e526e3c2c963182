import { plural } from '../../../i18n/plural';

export default {
  yours: 'Yours',
  theirs: 'On the server',
  outlineConflict:
    'Someone else has changed this area’s outline or planned points since you began. An outline that you replace stays under Earlier outlines.',
  planConflict: 'Someone else has changed this area’s plan or outline since you began.',
  points: plural('en', '{{count}} point', '{{count}} points'),
  dropped: plural(
    'en',
    '{{count}} planned point lies outside the outline and will be removed.',
    '{{count}} planned points lie outside the outline and will be removed.',
  ),
  compare: 'Compare the changes',
  keepMine: 'Keep mine',
  point: 'Point {{number}}',
} as const;
