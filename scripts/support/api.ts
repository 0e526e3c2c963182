import { DEMO_PASSWORD, demoEmail } from '../../src/domain/demo';

export interface Session {
  token: string;
  user: { userId: string; commercialOrganizationId: string; distributionOrganizationId: string };
  /** Rejects unless the call succeeds. The reply is not checked, so that timing it stays cheap. */
  post: <Reply>(path: string, body: object) => Promise<Reply>;
}

async function post<Reply>(url: string, body: object, authorization = ''): Promise<Reply> {
  const response = await fetch(url, {
    method: 'POST',
    headers: { authorization },
    body: body instanceof FormData ? body : JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${url}: ${await response.text()}`);
  return (await response.json()) as Reply;
}

/** Signs in to a demo server as one of its accounts. */
export async function sessionAs(edafo: string, account: string): Promise<Session> {
  const credentials = { email: demoEmail(account), password: DEMO_PASSWORD };
  const { token, user } = await post<Session>(`${edafo}/api/login`, credentials);
  return { token, user, post: (path, body) => post(`${edafo}/api/${path}`, body, token) };
}
