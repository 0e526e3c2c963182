import { and, eq, gt, type SQL } from 'drizzle-orm';
import { mailWords } from '../../../i18n/mail';
import type { Queries } from '../../platform/db/database';
import { hasRow, type Row } from '../../platform/db/rows';
import { passwordLinks, users } from '../../platform/db/schema';
import type { PublicContext } from '../../platform/http/handler';
import { queueMail } from '../../platform/mail/queue';
import type { Services } from '../../platform/services';
import { hashSecret, newSecret } from '../../platform/secrets';

type Purpose = Row<typeof passwordLinks>['purpose'];

interface Link {
  url: string;
  hash: string;
  expiresAt: Date;
}

const HOUR_MS = 3_600_000;
const LIFETIME_MS: Record<Purpose, number> = {
  reset: HOUR_MS,
  invitation: 7 * 24 * HOUR_MS,
  'first-administrator': 24 * HOUR_MS,
};

export async function issueLink(
  { unscoped, now, appUrl }: Pick<PublicContext, 'unscoped' | 'now' | 'appUrl'>,
  purpose: Purpose,
  userId: string | null,
  mail?: 'waiting',
): Promise<Link> {
  const token = newSecret();
  const hash = hashSecret(token);
  const expiresAt = new Date(now.getTime() + LIFETIME_MS[purpose]);
  await unscoped
    .insert(passwordLinks)
    .values({ hash, purpose, userId, mail, createdAt: now, expiresAt });
  return { url: `${appUrl}/set-password?token=${token}`, hash, expiresAt };
}

/** Queues a message with a single-use link, in the transaction that asks for it. */
export async function mailPasswordLink(
  context: PublicContext,
  purpose: 'reset' | 'invitation',
  user: Row<typeof users>,
): Promise<Link> {
  const link = await issueLink(
    context,
    purpose,
    user.id,
    context.settings.smtpUrl ? 'waiting' : undefined,
  );
  const t = await mailWords.load(user.language);
  const wording = {
    subject: t(`${purpose}.subject`),
    body: t(`${purpose}.body`),
    action: t(`${purpose}.action`),
  };
  await queueMail(context, user, wording, link);
  return link;
}

/** Picks the link that a token stands for, if it has not expired. */
export function liveLink({ token, now }: PublicContext): SQL | undefined {
  return and(eq(passwordLinks.hash, hashSecret(token ?? '')), gt(passwordLinks.expiresAt, now));
}

export function hasAdministrator(unscoped: Queries): Promise<boolean> {
  return hasRow(unscoped, users, eq(users.role, 'ADMIN'));
}

/** The link that sets up a new installation, or null once it has an administrator. */
export async function firstAdministratorLink({
  database,
  clock,
  appUrl,
}: Services): Promise<string | null> {
  if (await hasAdministrator(database)) return null;
  return (
    await issueLink({ unscoped: database, now: clock(), appUrl }, 'first-administrator', null)
  ).url;
}
