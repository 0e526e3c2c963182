import { plural } from '../../../../src/i18n/plural';

export default {
  grid: 'Samples by tests',
  notes: 'To check',
  allFolios: 'All folios',
  receivedOn: 'Received on',
  empty: 'Nothing to review',
  emptyText: 'Samples are here from their reception until their measurement is published.',
  more: plural(
    'en',
    '{{count}} more sample does not fit. Choose a folio or a day.',
    '{{count}} more samples do not fit. Choose a folio or a day.',
  ),
  hint: 'Type 6.20, <100, ND, + for detected, Cq 24.5 or ? for inconclusive. Paste from a spreadsheet with kit codes or sample names in its first column.',
  select: 'Select {{name}}',
  selectAll: 'Select all that can be published',
  own: 'You entered values',
  correction: 'Correction',
  'doubt.missing': 'ordered, and missing',
  'doubt.implausible': 'implausible',
  'doubt.large_change': 'was {{before}} last time',
  'paste.overflow': 'Nothing was pasted: it runs past the edge of the grid.',
  'paste.unknownSample': 'Nothing was pasted: “{{value}}” is not exactly one of these samples.',
  'paste.unknownTest': 'Nothing was pasted: “{{value}}” is not exactly one of these columns.',
  moreFaults: plural('en', 'and {{count}} more cell', 'and {{count}} more cells'),
  leftOut:
    'These changes can no longer be saved here. Their samples have been published, or their cells have left the grid. To change a published result, correct it.',
  conflict:
    'A colleague has changed some of these samples, and the grid now shows their values. Save again to put your cells over them.',
  discard: 'Undo changes',
  save: plural('en', 'Save {{count}} change', 'Save {{count}} changes'),
  publish: plural('en', 'Publish {{count}} selected', 'Publish {{count}} selected'),
  publishText: 'Their clients will see them at once.',
  doubtful: plural(
    'en',
    '{{count}} of them has something to check.',
    '{{count}} of them have something to check.',
  ),
  published: plural('en', '{{count}} sample published', '{{count}} samples published'),
  cutShort: 'Publishing stopped before the end. The rest are still drafts.',
  inDoubt:
    'The server stopped answering, so some more may have been published. Once it answers again, the grid lists those that are still drafts.',
  notOpen: 'Published or rejected meanwhile.',
} as const;
