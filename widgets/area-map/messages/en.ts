import { plural } from '../../../src/i18n/plural';

export default {
  map: 'Map of areas',
  areas: plural('en', '{{count}} area', '{{count}} areas'),
  none: 'No areas yet',
  addArea: 'Add area',
  newArea: 'New area',
  areaName: 'Name of the area',
  created: 'Area created',
  locate: 'Go to my position',
  crop: 'Crop',
  noCrop: 'Not recorded',
  duration: 'Crop duration',
  days: plural('en', '{{count}} day', '{{count}} days'),
  onHold: 'On hold',
  takeSample: 'Take sample',
  management: 'Management',
  results: 'Results',
  qrRegistered: 'QR registered',
  qrInvalid: 'QR invalid',
} as const;
