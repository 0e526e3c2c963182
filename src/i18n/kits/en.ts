import { plural } from '../plural';

export default {
  'type.CLASSIC': 'Classic',
  'type.HYBRID': 'Hybrid',
  'type.QPCR': 'qPCR',
  kitType: 'Kit type',
  code: 'Kit code',
  labels: 'Kit labels',
  printLabels: 'Print labels',
  field: 'Area',
  date: 'Date',

  packingList: 'Packing list',
  from: 'From',
  to: 'To',
  postalCode: 'Origin postal code',
  parcel: 'Parcel',
  parcelOf: '{{number}} of {{total}}',
  samples: plural('en', '{{count}} sample', '{{count}} samples'),
  sample: 'Sample',
  analysis: 'Analysis',
  sampled: 'Sampled',
  received: 'Received',
  packingAdvice:
    'Put this list in the parcel. Check that each bag is sealed and shows its code, and keep the parcel cool and out of the sun.',
  sentBy: 'Sent by {{name}}',
  receivedBy: 'Received by (name, date and signature)',
} as const;
