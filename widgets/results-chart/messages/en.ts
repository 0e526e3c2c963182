import { plural } from '../../../src/i18n/plural';

export default {
  loadFailed: 'The results could not be loaded',
  searchFolio: 'Search by folio',
  none: 'No analyses yet',
  noneText: 'A folio appears here when the laboratory receives a sample.',
  goToMap: 'Go to the map',
  inProgressText: 'The result appears here when the laboratory publishes it.',
  ready: 'Results ready',
  partlyReady: '{{ready}} of {{total}} ready',
  nextSample: 'Next sample due {{date}}',
  sampling: 'How it was sampled',
  photoOf: 'Photo of point {{number}}',
  measurementReady: 'Measurement ready',
  rejectedCount: plural('en', '{{count}} rejected', '{{count}} rejected'),
  rejectedText: 'It will have no result. Take a new sample with another kit.',
  noPdf: 'The PDF is not available. Try again later.',
  earlier: 'Earlier revisions',
  revisionOf: '{{stage}}, revision {{revision}}',
  open: 'Open',
  old: 'old result',
} as const;
