import { find } from '../../platform/db/rows';
import { distributors } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';

/** The distributor that a call names, or else the caller's own. */
export async function distributorFor(
  { db, caller }: Context,
  given: string | undefined,
  field = 'distributorId',
): Promise<string> {
  const id = given ?? caller.distributorId;
  if (!id) throw Refusal.ofField(field, 'required');
  return (await find(db, distributors, id)).id;
}
