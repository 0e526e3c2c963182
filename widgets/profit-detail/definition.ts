import { CLIENT_ID, type ElementDefinition } from '../../src/runtime/element/definition';

export const definition: ElementDefinition<'profitId' | 'clientId'> = {
  tag: 'edafo-profit-detail',
  description:
    'A treatment with its versions, doses, price and sampling rounds, and its outcome once it is accepted.',
  attributes: {
    profitId: {
      description:
        "The id of the treatment. Without it, the element lists the client's treatments.",
      takes: 'id',
    },
    clientId: CLIENT_ID,
  },
  abilities: { read: 'proposals:read', write: 'proposals:write' },
  events: { saved: 'A treatment or one of its versions was created, changed or deleted.' },
  links: ['result', 'sampling'],
  parts: {},
};
