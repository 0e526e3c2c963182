import { plural } from '../../../../src/i18n/plural';

export default {
  title: 'Walk the boundary',
  map: 'Map of the walk',
  hint: 'Start at the edge and walk all the way round with this screen open. Pause to go around an obstacle.',
  start: 'Start walking',
  pause: 'Pause',
  resume: 'Walk on',
  finish: 'Close the outline',
  cornerHere: 'Add a corner here',
  undo: 'Undo the last corner',
  corners: plural('en', '{{count}} corner', '{{count}} corners'),
  whenPoor: 'Nothing is added until it improves.',
  otherwise: 'You can also close this and tap the corners on the map.',
  gap: 'The walk was interrupted, {{distance}} from here. Go back to where it ends, and it goes on by itself.',
  join: 'Join with a straight line',
  backToStart: 'Closing now draws the last {{distance}} to the start as a straight line.',
  discardTitle: 'Discard this walk?',
} as const;
