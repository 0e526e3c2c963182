/** The weekly mail of what needs attention. */
import { and, eq, inArray, isNotNull, isNull, lt } from 'drizzle-orm';
import { can } from '../../../domain/abilities';
import { REASONS } from '../../../domain/attention';
import { ROLES, type Role } from '../../../domain/roles';
import { attentionWords } from '../../../i18n/attention';
import { repeat, type Stop } from '../../platform/background/repeat';
import { callerOfUser } from '../../platform/callers/users';
import type { Database } from '../../platform/db/database';
import type { Row } from '../../platform/db/rows';
import { users } from '../../platform/db/schema';
import { scopeTo } from '../../platform/db/scope';
import type { Wording } from '../../platform/mail/compose';
import { queueMail } from '../../platform/mail/queue';
import type { Services } from '../../platform/services';
import { selectAreaDetails } from './details';
import { countViews, listView } from './listing';
import { dueBy, sourcesOf } from './views';

const WEEK_MS = 7 * 86_400_000;
/** A Monday at 06:00 UTC, which is before the working day in the Americas and in Europe. */
const A_WEEK_START = Date.UTC(2024, 0, 1, 6);
const CHECK_INTERVAL_MS = 5 * 60_000;
const NAMED_AREAS = 10;

const READERS: Role[] = ROLES.filter((role) => can({ role, permissions: [] }, 'getDigest'));

function weekStart(now: Date): Date {
  return new Date(now.getTime() - ((now.getTime() - A_WEEK_START) % WEEK_MS));
}

/** Like other mail it holds no measured value. Null when nothing needs the reader. */
async function digestFor(
  database: Database,
  { id, language }: Row<typeof users>,
  now: Date,
): Promise<Wording | null> {
  const caller = await callerOfUser(database, id);
  if (!caller) return null;
  const db = scopeTo(database, caller);
  const onlooker = { db, caller, now, locale: { language, timeZone: 'UTC' } };
  const sources = await sourcesOf(onlooker, {});
  const counts = await countViews(db, sources);
  if (counts.any === 0) return null;

  const { listed } = await listView(db, sources, 'any', { offset: 0, limit: NAMED_AREAS });
  const ids = listed.map(({ areaId }) => areaId);
  const named = await selectAreaDetails(db, { ids, by: dueBy(onlooker) });
  named.sort((a, b) => ids.indexOf(a.areaId) - ids.indexOf(b.areaId));

  const t = await attentionWords.load(language);
  const reasons = REASONS.filter((view) => counts[view] > 0);
  const paragraphs = [
    reasons.map((view) => `${t(`view.${view}`)}: ${counts[view]}`),
    [t('digest.first'), ...named.map(({ name, client }) => `• ${name}, ${client}`)],
    [t('digest.turnOff')],
  ];
  return {
    subject: t('digest.subject', { count: counts.any }),
    body: paragraphs.map((lines) => lines.join('\n')).join('\n\n'),
    action: t('digest.action'),
  };
}

/** Queues this week's digest for each reader who has not had it. Of two processes, one claims each. */
export async function sendDigests(
  { database, settings, appUrl, clock }: Services,
  isStopping = (): boolean => false,
): Promise<void> {
  if (!settings.smtpUrl) return;
  const now = clock();
  const isOwed = and(
    eq(users.digestByMail, true),
    lt(users.digestAt, weekStart(now)),
    inArray(users.role, READERS),
    isNull(users.deactivatedAt),
    // Until an invitation is accepted, nothing shows that its address is the right person's.
    isNotNull(users.passwordHash),
  );
  for (const reader of await database.select().from(users).where(isOwed)) {
    if (isStopping()) return;
    const wording = await digestFor(database, reader, now);
    await database.transaction(async (unscoped) => {
      const claimed = await unscoped
        .update(users)
        .set({ digestAt: now })
        .where(and(eq(users.id, reader.id), isOwed))
        .returning();
      if (!wording || !claimed[0]) return;
      await queueMail({ unscoped, now }, claimed[0], wording, { url: `${appUrl}/attention` });
    });
  }
}

export function startDigests(services: Services): Stop {
  return repeat('weekly digest', CHECK_INTERVAL_MS, (isStopping) =>
    sendDigests(services, isStopping),
  );
}
