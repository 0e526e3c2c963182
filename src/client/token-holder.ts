import { getAccount, type Account } from '../contract/accounts/sessions';
import { exchange } from './transport';

/** The same for two tokens exactly when they see and may do the same. */
export function holderOf(account: Account): string {
  const { userId, distributionOrganizationId, commercialOrganizationId, embed } = account;
  return JSON.stringify([userId, distributionOrganizationId, commercialOrganizationId, embed]);
}

export async function askHolder(apiBase: string, token: string): Promise<string> {
  const headers = { authorization: `Bearer ${token}` };
  const reply = await exchange(getAccount, {}, { apiBase, headers });
  return holderOf((reply as { user: Account }).user);
}
