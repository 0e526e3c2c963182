import { randomUUID } from 'node:crypto';
import { apiClient, signIn } from './api';

export const PASSWORD = 'a long enough secret';

export function person(role, fields = {}) {
  return {
    name: 'New',
    lastName: 'Person',
    email: `${randomUUID()}@demo.example`,
    role,
    ...fields,
  };
}

export async function invite(manager, role, fields) {
  return (await manager.post('admin/invite-user', person(role, fields))).user;
}

export const tokenIn = (url) => new URL(url).searchParams.get('token');

/** A client signed in as a new user, who was invited by `manager` and followed the link. */
export async function newcomer({ url }, manager, role, fields) {
  const { _id: userId, email } = await invite(manager, role, fields);
  const link = await manager.post('admin/password-link', { userId });
  await apiClient(url, tokenIn(link.url)).post('set-password', { password: PASSWORD });
  return signIn(url, email, PASSWORD);
}
