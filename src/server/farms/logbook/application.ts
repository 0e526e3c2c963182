import { eq } from 'drizzle-orm';
import type { Applied } from '../../../domain/applications';
import { isStillToCome } from '../../../domain/dates';
import { appliedIn, isApplicationSubject } from '../../../domain/logbook';
import { find } from '../../platform/db/rows';
import { applications, logEntries } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import { storeApplication } from '../applications/records';

/** Gives a saved entry the application that it describes, or takes away the one that it had. */
export async function renewApplication(
  context: Context,
  entryId: string,
  given: Partial<Applied> | undefined,
): Promise<void> {
  const { unscoped, now } = context;
  const { organizationId, areaId, subject, date } = await find(unscoped, logEntries, entryId);
  await unscoped.delete(applications).where(eq(applications.entryId, entryId));
  if (!isApplicationSubject(subject)) return;
  const isPlan = isStillToCome(date, now);
  const columns = { id: entryId, entryId, organizationId, date, isPlan };
  await storeApplication(
    context,
    { ...columns, ...appliedIn(subject, given) },
    areaId ? [areaId] : [],
  );
}
