import { CLIENT_ID, type ElementDefinition } from '../../src/runtime/element/definition';

export const definition: ElementDefinition<'projectId' | 'clientId' | 'view'> = {
  tag: 'edafo-project-form',
  description:
    "A form for a project, which is a field trial. It can also show one project's results, or list a client's projects.",
  attributes: {
    projectId: {
      description: 'The id of the project. Without it, the form creates a new one.',
      takes: 'id',
    },
    clientId: CLIENT_ID,
    view: {
      description:
        '`overview` shows the project, or the list if there is no `project-id`. A read-only token always gets it.',
      takes: ['form', 'overview'],
    },
  },
  abilities: { read: 'projects:read', write: 'projects:write' },
  events: { saved: 'A project was created or changed.' },
  links: ['result', 'sample'],
  parts: {},
};
