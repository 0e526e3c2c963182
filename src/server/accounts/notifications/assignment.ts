import { find, type Row } from '../../platform/db/rows';
import { organizations, type areas, type users } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import { notifyUser } from './notify';

/** Tells a sampler, once, of those among a client's areas that were not theirs before. */
export async function announceAssignment(
  context: Context,
  sampler: Row<typeof users>,
  before: readonly Row<typeof areas>[],
): Promise<void> {
  const added = before.filter(({ assignedTo }) => assignedTo !== sampler.id);
  const [first] = added;
  if (!first || sampler.id === context.caller.userId) return;
  const { name: clientName } = await find(context.db, organizations, first.organizationId);
  const detail = {
    clientName,
    place: first.name,
    count: added.length,
    sampleId: null,
    folio: null,
  };
  await notifyUser(context, sampler, { kind: 'assigned', ...detail }, '/field/areas');
}
