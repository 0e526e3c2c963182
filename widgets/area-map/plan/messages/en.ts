import { plural } from '../../../../src/i18n/plural';

export default {
  title: 'Sampling points: {{name}}',
  map: 'Map of the planned points',
  pattern: 'Pattern',
  zigzag: 'Zigzag',
  grid: 'Grid',
  random: 'Random',
  count: 'Points',
  countRange: '1 to {{max}}',
  shuffle: 'Shuffle',
  asLast: 'As last sampled',
  point: 'Point {{number}}',
  points: plural('en', '{{count}} point.', '{{count}} points.'),
  hint: 'Tap to add one, or drag one to move it.',
  remove: 'Remove the chosen point',
  strays: plural(
    'en',
    '{{count}} point is outside the area. Move or remove it.',
    '{{count}} points are outside the area. Move or remove them.',
  ),
  tapInside: 'Tap inside the area.',
  tooMany: 'A plan can have at most {{max}} points.',
  noRoom: 'This area is too small for a pattern. Tap its points in.',
  narrow: 'The plot is small or narrow, so points keep only {{metres}} m from its edges.',
  large:
    'One sample stands well for up to {{hectares}} ha of uniform land. Consider dividing this area.',
  saveDraft: 'Save as draft',
  use: 'Use this plan',
  saved: 'Plan saved',
  draftSaved: 'Plan saved as a draft',
  discardTitle: 'Discard the changes to this plan?',
} as const;
