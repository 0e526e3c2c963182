import { plural } from '../../../src/i18n/plural';

export default {
  kits: 'Kits',
  stock: 'Stock',
  byHolder: 'Kits by holder',
  noStock: 'There are no kits yet. Generate codes, or import those that you have.',
  'status.available': 'Unused',
  'status.used': 'Used',
  'status.void': 'Void',
  holder: 'Held by',
  holderHint: 'A distributor or a farm. Leave it empty for your own stock.',
  noHolder: 'Not handed out',
  anyHolder: 'Any holder',
  search: 'Search by code',
  noKits: 'No kits here',
  noKitsText: 'Change the filters, or generate or import codes.',

  generate: 'Generate kits',
  howMany: 'How many',
  perSheet: 'A sheet holds 24 labels.',
  added: plural('en', '{{count}} kit added', '{{count}} kits added'),
  import: 'Import',
  codes: 'Kit codes',
  codesHint: 'Paste them, one on each line. Each has 14 digits.',
  codesRead: plural('en', '{{count}} code read', '{{count}} codes read'),
  chooseFile: 'Open a text or CSV file',
  notAList:
    'That is not a text or CSV file of 1 MB or less. From a spreadsheet, copy the column and paste it.',
  existing: plural(
    'en',
    '{{count}} code existed already and was left alone.',
    '{{count}} codes existed already and were left alone.',
  ),
  'line.scientific':
    'Line {{line}}: a spreadsheet shortened the code to {{value}}. Format its column as text and export the original again.',
  'line.not_a_code':
    'Line {{line}}: “{{value}}” is not a code of 14 digits. Was a leading zero lost?',
  'line.ambiguous':
    'Line {{line}}: “{{value}}” has more than one number of 14 digits. Keep only the codes’ column.',
  'line.repeated': 'Line {{line}}: {{value}} is already in the list.',
  moreLines: plural('en', 'And {{count}} more line.', 'And {{count}} more lines.'),

  choose: 'Select',
  chooseMany: 'Select many',
  fromTheTop: 'From the top of the list, as it is filtered now.',
  chooseNone: 'Clear the selection',
  chosen: plural('en', '{{count}} kit selected', '{{count}} kits selected'),
  handOver: 'Hand over',
  takeBack: 'Take back',
  handOverTitle: plural('en', 'Hand over {{count}} kit', 'Hand over {{count}} kits'),
  handedOver: plural('en', '{{count}} kit changed hands', '{{count}} kits changed hands'),
  void: 'Void',
  voidTitle: plural('en', 'Void {{count}} kit', 'Void {{count}} kits'),
  reason: 'Reason',
  voidHint: 'A void kit can never be used.',
  voided: plural('en', '{{count}} kit voided', '{{count}} kits voided'),
} as const;
