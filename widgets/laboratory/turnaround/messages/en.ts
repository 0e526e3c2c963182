export default {
  lateSamples: 'Late samples',
  noneLate: 'Every sample is within its promised time.',
  promisedFor: 'Promised for',
  byWeek: 'By week',
  figures: 'Each week’s figures',
  week: 'Week of',
  received: 'Samples received',
  published: 'Published',
  onTime: 'On time',
  medianDays: 'Median days to publish',
} as const;
