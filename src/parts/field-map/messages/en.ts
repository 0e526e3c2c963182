export default {
  visit: 'Visit',
  compareWith: 'Compare with',
  nothing: 'No other visit',
  showSurface: 'Estimate between the samples',
  notInVisit: 'The visit of {{visit}} has no such test by this method at this depth.',
  legend: 'Legend',
  place: 'Value at',
  tapPlace: 'Tap the map, or choose',
  openBag: "See this bag's result",
  export: 'Export map',
  estimating: 'Estimating between the samples…',
} as const;
