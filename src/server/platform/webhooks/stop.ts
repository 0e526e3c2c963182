import { and, eq, isNull } from 'drizzle-orm';
import type { WebhookStop } from '../../../domain/webhooks';
import { mailWords } from '../../../i18n/mail';
import { find, type Row } from '../db/rows';
import { embedKeys, users, webhooks } from '../db/schema';
import { queueMail } from '../mail/queue';
import type { Services } from '../services';

/** Turns a webhook off and mails its owner, unless it is off already or has been given another address. */
export async function stopWebhook(
  { database, settings, appUrl, clock }: Services,
  { keyId, url }: Row<typeof webhooks>,
  stoppedFor: WebhookStop,
): Promise<void> {
  await database.transaction(async (unscoped) => {
    const stopped = await unscoped
      .update(webhooks)
      .set({ stoppedFor })
      .where(and(eq(webhooks.keyId, keyId), eq(webhooks.url, url), isNull(webhooks.stoppedFor)))
      .returning();
    if (stopped.length === 0 || !settings.smtpUrl) return;

    const { name, ownerId } = await find(unscoped, embedKeys, keyId);
    const owner = await find(unscoped, users, ownerId);
    const t = await mailWords.load(owner.language);
    const wording = {
      subject: t('webhook.subject', { name }),
      body: `${t(`webhook.${stoppedFor}`)} ${t('webhook.body')}`,
      action: t('webhook.action'),
    };
    await queueMail({ unscoped, now: clock() }, owner, wording, { url: `${appUrl}/embeds` });
  });
}
