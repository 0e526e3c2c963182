import { expect } from 'vitest';

/** Calls the API over HTTP as an outsider would: by path, with plain JSON. */
export function apiClient(url, token) {
  async function request(method, path, body, headers = {}) {
    const isRaw =
      body instanceof FormData || typeof body === 'string' || body instanceof Uint8Array;
    const response = await fetch(`${url}/api/${path}`, {
      method,
      headers: { ...(token && { authorization: token }), ...headers },
      body: isRaw ? body : JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  }

  /** The reply's body, having checked that the call succeeded. */
  async function succeed(...args) {
    const { status, body } = await request(...args);
    expect(status, `${args[1]}: ${JSON.stringify(body).slice(0, 500)}`).toBe(200);
    return body;
  }

  return {
    url,
    token,
    request,
    get: (path, headers) => succeed('GET', path, undefined, headers),
    post: (path, body = {}, headers) => succeed('POST', path, body, headers),
    put: (path, body = {}, headers) => succeed('PUT', path, body, headers),
    /** A failure as `"404 not_found"`. A call with no body is a GET. */
    async refusal(path, body, method = body === undefined ? 'GET' : 'POST') {
      const reply = await request(method, path, body);
      return `${reply.status} ${reply.body.reason}`;
    },
  };
}

/** A client signed in as a demo account, with the reply's `user`. */
export async function signIn(url, account, password = 'edafo-demo') {
  const email = account.includes('@') ? account : `${account}@demo.example`;
  const { token, user } = await apiClient(url).post('login', { email, password });
  return { ...apiClient(url, token), user };
}
