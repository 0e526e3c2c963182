import { and, desc, gt, inArray, isNotNull } from 'drizzle-orm';
import type * as calls from '../../../contract/operations/administration';
import { countOf, hasRow } from '../../platform/db/rows';
import * as t from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { VERSION } from '../../platform/package';

export const getOverview: Handler<typeof calls.getOverview> = async ({ db, settings, now }) => {
  const waiting = gt(t.mailQueue.expiresAt, now);
  const [failed] = await db
    .select({ error: t.mailQueue.lastError })
    .from(t.mailQueue)
    .where(and(waiting, isNotNull(t.mailQueue.lastError)))
    .orderBy(desc(t.mailQueue.nextAttemptAt))
    .limit(1);
  const managers = await db
    .selectDistinctOn([t.users.role], { role: t.users.role })
    .from(t.users)
    .where(inArray(t.users.role, ['GEN_MANAGER', 'LAB_MANAGER']));
  const counts = {
    distributors: await countOf(db, t.distributors),
    laboratories: await countOf(db, t.laboratories),
    organizations: await countOf(db, t.organizations),
    users: await countOf(db, t.users),
    areas: await countOf(db, t.areas),
    samples: await countOf(db, t.samples),
  };
  return {
    version: VERSION,
    database: settings.databaseUrl ? 'postgres' : 'embedded',
    files: settings.s3 ? 's3' : 'folder',
    mail: settings.smtpUrl ? 'smtp' : 'log',
    waitingMail: await countOf(db, t.mailQueue, waiting),
    mailError: failed?.error ?? null,
    counts,
    setUp: {
      laboratory: counts.laboratories > 0,
      distributor: counts.distributors > 0,
      managers: managers.length === 2,
      kits: await hasRow(db, t.kits),
    },
  };
};
