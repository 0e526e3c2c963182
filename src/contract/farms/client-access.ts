import { defineCall, id, list, shape } from '../toolkit';

export const MAX_CHECKED_CLIENTS = 2000;

export const checkClients = defineCall({
  method: 'POST',
  path: 'user/check-clients',
  summary:
    'Those of the given clients that the caller may still see, under any of its distributors',
  access: 'viewFarm',
  effect: 'read',
  topics: ['clients'],
  request: shape({ ids: list(id, { max: MAX_CHECKED_CLIENTS }) }),
  response: shape({ ids: list(id) }),
});
