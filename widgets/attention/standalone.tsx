import { defineWidget } from '../../src/runtime/element/widget';
import { Attention } from './attention';
import { definition } from './definition';

export default defineWidget({
  definition,
  start: ({ view, test }) => ({ to: 'attention', view, test }),
  screens: { attention: (intent) => <Attention {...intent} /> },
});
