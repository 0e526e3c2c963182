import type { ElementDefinition } from '../../src/runtime/element/definition';

export const definition: ElementDefinition<'section'> = {
  tag: 'edafo-client-list',
  description:
    "A searchable list of a distributor's clients and prospects, with forms to add and edit them.",
  attributes: {
    section: { description: 'The tab to show first.', takes: ['clients', 'prospects'] },
  },
  abilities: { read: 'clients:read', write: 'clients:write', invite: 'clients:invite' },
  events: {
    change: 'A client was opened. `detail` has `clientId`.',
    saved: 'A client or prospect was created, imported, changed or deleted.',
  },
  links: ['attention'],
  parts: {},
};
