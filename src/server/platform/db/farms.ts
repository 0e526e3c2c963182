import { Refusal } from '../http/refusal';
import type { Queries } from './database';
import { find } from './rows';
import { organizations } from './schema';

/** A laboratory's walk-in customer has no distributor, and so nothing that depends on one. */
export function distributorOf({ distributorId }: { distributorId: string | null }): string {
  if (!distributorId) throw new Refusal('not_found');
  return distributorId;
}

export async function distributorOfFarm(db: Queries, organizationId: string): Promise<string> {
  return distributorOf(await find(db, organizations, organizationId));
}
