import { eq } from 'drizzle-orm';
import { notificationWords } from '../../../i18n/notifications';
import { describeNews, type News } from '../../../i18n/notifications/phrases';
import type { Row } from '../../platform/db/rows';
import { notifications, pushSubscriptions, type users } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import { queueMail } from '../../platform/mail/queue';
import { queuePush } from '../../platform/push/queue';

export type Notifying = Pick<Context, 'unscoped' | 'settings' | 'appUrl' | 'now'>;

/** Gives one person news in their language: in the app, by push and by mail. `path` is the screen that it opens. */
export async function notifyUser(
  context: Notifying,
  reader: Row<typeof users>,
  news: News,
  path: string,
): Promise<void> {
  const { unscoped, settings, appUrl, now } = context;
  const { kind, ...detail } = news;
  await unscoped.insert(notifications).values({ userId: reader.id, kind, detail, createdAt: now });

  const word = await notificationWords.load(reader.language);
  const { title, body } = describeNews(word, news);
  await queuePush(context, eq(pushSubscriptions.userId, reader.id), async () => ({
    title,
    body,
    path,
  }));
  // Until an invitation is accepted, nothing shows that its address is the right person's.
  if (!settings.smtpUrl || !reader.resultsByMail || !reader.passwordHash) return;
  const wording = { subject: `${title}: ${news.clientName}`, body, action: word(`${kind}.action`) };
  await queueMail(context, reader, wording, { url: appUrl + path });
}
