import { find, type Row } from '../platform/db/rows';
import { laboratories } from '../platform/db/schema';
import type { Context } from '../platform/http/handler';
import { Refusal } from '../platform/http/refusal';

/** The caller's own, or the one that an administrator names. */
export async function findLaboratory(
  { db, caller }: Context,
  named: string | undefined,
  { lock = false } = {},
): Promise<Row<typeof laboratories>> {
  const id = named ?? caller.laboratoryId;
  if (!id) throw Refusal.ofField('laboratoryId', 'required');
  return find(db, laboratories, id, { lock });
}

export async function laboratoryOf(context: Context, named: string | undefined): Promise<string> {
  return (await findLaboratory(context, named)).id;
}
