export default {
  page: 'Page {{page}} of {{pages}}',
  demo: 'Demo: all data is fictitious',
} as const;
