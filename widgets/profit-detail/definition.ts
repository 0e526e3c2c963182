import { CLIENT_ID, type ElementDefinition } from '../../src/runtime/element/definition';

export const definition: ElementDefinition<'profitId' | 'clientId'> = {
  tag: 'edafo-profit-detail',
  description:
    'A treatment protocol with its versions, doses, price and sampling rounds, and its outcome once it is accepted.',
  attributes: {
    profitId: {
      description: "The id of the protocol. Without it, the element lists the client's protocols.",
      takes: 'id',
    },
    clientId: CLIENT_ID,
  },
  abilities: { read: 'proposals:read', write: 'proposals:write' },
  events: { saved: 'A protocol or one of its proposals was created, changed or deleted.' },
  links: ['result', 'sampling'],
  parts: {},
};
