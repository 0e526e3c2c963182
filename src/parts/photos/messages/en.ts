export default {
  previous: 'Previous photo',
  next: 'Next photo',
  position: 'Photo {{current}} of {{total}}',
  unavailable: 'This photo could not be loaded.',
} as const;
