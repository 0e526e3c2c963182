import { DEMO_PASSWORD, demoEmail } from '../../src/domain/demo';

export interface Session {
  token: string;
  user: { userId: string; commercialOrganizationId: string; distributionOrganizationId: string };
  /** Rejects unless the call succeeds. The reply is not checked, so that timing it stays cheap. */
  post: <Reply>(path: string, body: object) => Promise<Reply>;
  put: <Reply>(path: string, body: object) => Promise<Reply>;
  get: <Reply>(path: string) => Promise<Reply>;
}

async function send<Reply>(
  url: string,
  body?: object,
  authorization = '',
  method = body ? 'POST' : 'GET',
): Promise<Reply> {
  const response = await fetch(url, {
    method,
    headers: { authorization },
    body: body instanceof FormData ? body : JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${url}: ${await response.text()}`);
  return (await response.json()) as Reply;
}

/** Signs in to a demo server as one of its accounts. */
export async function sessionAs(edafo: string, account: string): Promise<Session> {
  const credentials = { email: demoEmail(account), password: DEMO_PASSWORD };
  const { token, user } = await send<Session>(`${edafo}/api/login`, credentials);
  const call = <Reply>(path: string, body?: object): Promise<Reply> =>
    send(`${edafo}/api/${path}`, body, token);
  return {
    token,
    user,
    post: call,
    get: call,
    put: (path, body) => send(`${edafo}/api/${path}`, body, token, 'PUT'),
  };
}
