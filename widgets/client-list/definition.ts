import type { ElementDefinition } from '../../src/runtime/element/definition';

export const definition: ElementDefinition<'section'> = {
  tag: 'edafo-client-list',
  description: "A distributor's clients and prospects, with search and their forms.",
  attributes: {
    section: { description: 'The tab to show first.', takes: ['clients', 'prospects'] },
  },
  abilities: { read: 'clients:read', write: 'clients:write', invite: 'clients:invite' },
  events: {
    change: 'A client was opened. `detail` has `clientId`.',
    saved: 'A client or prospect was created, imported, changed or deleted.',
  },
  links: [],
  parts: {},
};
