import { ATTENTION_VIEWS } from '../../src/domain/attention';
import type { ElementDefinition } from '../../src/runtime/element/definition';

export const definition: ElementDefinition<'view' | 'test'> = {
  tag: 'edafo-attention',
  description:
    "A table and a map of the areas that need attention, across a distributor's clients.",
  attributes: {
    view: { description: 'The view to show first. The default is `any`.', takes: ATTENTION_VIEWS },
    test: {
      description:
        "An organism's name or a test's code, to show in place of each area's worst threat.",
      takes: 'text',
    },
  },
  abilities: { read: 'results:read' },
  events: {},
  links: ['result', 'area-profile', 'territory', 'protocol', 'new-protocol'],
  parts: { views: 'The row of views with their counts.', map: 'The map.' },
};
