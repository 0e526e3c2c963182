import { find } from '../../platform/db/rows';
import { laboratories } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';

export async function laboratoryOf(
  { db, caller }: Context,
  named: string | undefined,
): Promise<string> {
  const id = named ?? caller.laboratoryId;
  if (!id) throw Refusal.ofField('laboratoryId', 'required');
  return (await find(db, laboratories, id)).id;
}
