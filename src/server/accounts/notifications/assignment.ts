import { inArray } from 'drizzle-orm';
import type { Row } from '../../platform/db/rows';
import { organizations, type areas, type users } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import { notifyUser } from './notify';

const NAMED_CLIENTS = 3;

/** Tells a sampler, once, of areas that are newly theirs or have a new day. */
export async function announceAssignment(
  context: Context,
  sampler: Row<typeof users>,
  added: readonly Row<typeof areas>[],
): Promise<void> {
  const [first] = added;
  if (!first || sampler.id === context.caller.userId) return;
  const clients = await context.db
    .select({ name: organizations.name })
    .from(organizations)
    .where(inArray(organizations.id, [...new Set(added.map((area) => area.organizationId))]))
    .orderBy(organizations.name);
  const names = clients.slice(0, NAMED_CLIENTS).map(({ name }) => name);
  const detail = {
    clientName: names.join(', ') + (clients.length > NAMED_CLIENTS ? '…' : ''),
    place: first.name,
    count: added.length,
    sampleId: null,
    folio: null,
  };
  await notifyUser(context, sampler, { kind: 'assigned', ...detail }, '/field/areas');
}
