import { CLIENT_ID, type ElementDefinition } from '../../src/runtime/element/definition';

export const definition: ElementDefinition<'projectId' | 'clientId' | 'view'> = {
  tag: 'edafo-project-form',
  description: "A trial's form, its detail and comparison, and an organisation's list of trials.",
  attributes: {
    projectId: { description: 'The project. Without it, the form makes a new one.', takes: 'id' },
    clientId: CLIENT_ID,
    view: {
      description:
        '`overview` shows the detail, or the list if there is no `project-id`. It is also what a token that cannot write gets.',
      takes: ['form', 'overview'],
    },
  },
  abilities: { read: 'projects:read', write: 'projects:write' },
  events: { saved: 'A project was created or changed.' },
  links: ['result', 'sample'],
  parts: {},
};
