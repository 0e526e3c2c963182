import { plural } from '../../../../src/i18n/plural';

export default {
  assign: 'Assign to a sampler',
  assignCount: plural('en', 'Assign {{count}} area', 'Assign {{count}} areas'),
  sampler: 'Sampler',
  nobody: 'Nobody',
  areas: 'Areas',
  chooseAll: 'Choose all',
  more: plural('en', '{{count}} more. Search to find it.', '{{count}} more. Search to find them.'),
  assigned: plural('en', '{{count}} area assigned', '{{count}} areas assigned'),
  unassigned: plural(
    'en',
    '{{count}} area now has no sampler',
    '{{count}} areas now have no sampler',
  ),
  closeTitle: 'Why can {{name}} not be reached?',
  reopenTitle: 'Can {{name}} be reached again?',
  reason: 'Reason',
  reasonHint: 'Such as a locked gate, a flooded track or spraying.',
  closed: 'Marked as inaccessible',
  reopened: 'Marked as accessible',
} as const;
