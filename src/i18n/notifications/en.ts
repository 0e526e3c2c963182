export default {
  'published.title': 'Results are ready',
  'published.body': 'The laboratory has published folio {{folio}} ({{where}}).',
  'published.action': 'See the results',
  'corrected.title': 'Results were corrected',
  'corrected.body': 'The laboratory has corrected folio {{folio}} ({{where}}).',
  'corrected.action': 'See the results',
  'rejected.title': 'A sample was rejected',
  'rejected.body': 'The laboratory cannot analyse a sample ({{where}}). It must be taken again.',
  'rejected.action': 'See why',
  samples: '{{count}} samples',
  'closed.title': 'You have been logged out',
  'closed.body': 'Log in again to continue. Work that was not sent is still on this device.',
} as const;
