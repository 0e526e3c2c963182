export default {
  resultOf: 'From the sample of {{date}}.',
  oldResult: 'This is from {{date}}, so the field may have changed.',
  noResults: 'This area has no results yet.',
  latest: 'Latest',
  earlier: 'Earlier',
  crops: 'Crop history',
  applications: 'Applications',
  page: 'Page {{page}} of {{pages}}',
  unprintable: '\ufffd stands for characters that this PDF cannot print. The app shows them.',
  demo: 'Demo: all data is fictitious',
} as const;
