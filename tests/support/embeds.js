import { apiClient } from './api';

export const PARTNER = 'https://intranet.example';

/** A new API key of `owner`'s. `trade` does what a partner's server does with it. */
export async function makeKey(owner, changes = {}) {
  const { key, secret } = await owner.post('embed/create-key', {
    name: 'Intranet',
    origins: [PARTNER],
    ...changes,
  });
  const server = apiClient(owner.url, `Bearer ${secret}`);
  async function trade(scope, more = {}) {
    const issued = await server.post('embed/token', { scope, ...more });
    return { ...apiClient(owner.url, issued.token), ...issued };
  }
  return { id: key._id, key, secret, server, trade };
}
