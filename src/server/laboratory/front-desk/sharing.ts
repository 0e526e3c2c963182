/** How a walk-in customer, who has no account, gets their report. */
import { and, eq, isNull, type SQL } from 'drizzle-orm';
import type * as calls from '../../../contract/laboratory/front-desk';
import { mailWords } from '../../../i18n/mail';
import type { Queries } from '../../platform/db/database';
import { find, hasRow, insertRow, only, updateRow, type Row } from '../../platform/db/rows';
import {
  analyses,
  laboratories,
  organizations,
  reportLinks,
  samples,
} from '../../platform/db/schema';
import type {
  DownloadHandler,
  Handler,
  PreparedHandler,
  PublicContext,
} from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { LIMITS, spend } from '../../platform/limits/rate-limits';
import { queueMail } from '../../platform/mail/queue';
import { hashSecret, newSecret } from '../../platform/secrets';
import { folioReport } from '../../results/folio-report';
import { IS_PUBLISHED } from '../../sampling/samples/status';
import { findCustomer } from './customers';

export function presentLink({
  id,
  createdAt,
  mailedTo,
}: Row<typeof reportLinks>): calls.WalkIn['links'][number] {
  return { _id: id, createdAt: createdAt.toISOString(), mailedTo };
}

export const shareReport: PreparedHandler<typeof calls.shareReport> = {
  async prepare({ db, unscoped, fileStore, input, settings, locale, now, requester }) {
    const { folio, mail } = input;
    const analysis = only(await db.select().from(analyses).where(eq(analyses.folio, folio)));
    const customer = await findCustomer(db, analysis.organizationId);
    if (!(await hasRow(db, samples, and(eq(samples.analysisId, analysis.id), IS_PUBLISHED))))
      throw new Refusal('wrong_status');
    if (mail && !customer.email) throw new Refusal('no_email');
    if (mail && !settings.smtpUrl) throw new Refusal('no_mail_server');
    const options = { ...locale, demo: settings.kind === 'demo' };
    const order = { database: unscoped, db, fileStore, requester, options };
    const report = mail === 'pdf' && (await folioReport(order, folio, now));

    return async (context) => {
      const { db: tx, caller, appUrl } = context;
      const secret = newSecret();
      const link = await insertRow(tx, reportLinks, {
        hash: hashSecret(secret),
        analysisId: analysis.id,
        mailedTo: mail ? customer.email : '',
        createdBy: caller.userId,
        createdAt: now,
      });
      // A fragment is never sent to a server, so the secret stays out of logs and referrers.
      const url = `${appUrl}/report#${secret}`;
      if (!mail) return { link: presentLink(link), url };

      await spend(context, LIMITS.reportMails, caller.userId);
      const t = await mailWords.load(locale.language);
      const about = {
        folio,
        laboratory: (await find(tx, laboratories, analysis.laboratoryId)).name,
      };
      await queueMail(
        context,
        { ...customer, language: locale.language },
        {
          subject: t('report.subject', about),
          body: t('report.body', about),
          action: t('report.action'),
        },
        { url },
        report
          ? { filename: report.filename, content: Buffer.from(report.body).toString('base64') }
          : undefined,
      );
      return { link: presentLink(link), url };
    };
  },
};

export const revokeReportLink: Handler<typeof calls.revokeReportLink> = async (context) => {
  const { db, input, now } = context;
  const { id, revokedAt } = await find(db, reportLinks, input.linkId);
  await updateRow(db, reportLinks, id, { revokedAt: revokedAt ?? now });
  return { success: true };
};

async function standingLink(unscoped: Queries, where: SQL) {
  const [found] = await unscoped
    .select({
      id: reportLinks.id,
      folio: analyses.folio,
      laboratory: laboratories.name,
      customer: organizations.name,
    })
    .from(reportLinks)
    .innerJoin(analyses, eq(analyses.id, reportLinks.analysisId))
    .innerJoin(laboratories, eq(laboratories.id, analyses.laboratoryId))
    .innerJoin(organizations, eq(organizations.id, analyses.organizationId))
    .where(and(where, isNull(reportLinks.revokedAt)));
  if (!found) throw new Refusal('link_expired');
  return found;
}

export const openSharedReport: Handler<typeof calls.openSharedReport, PublicContext> = async ({
  unscoped,
  input,
  locale,
  now,
}) => {
  const found = await standingLink(unscoped, eq(reportLinks.hash, hashSecret(input.token)));
  const reader = { asOf: now.toISOString(), lang: locale.language, timeZone: locale.timeZone };
  return { ...found, url: `reports/shared/${found.id}?${new URLSearchParams(reader)}` };
};

export const downloadSharedReport: DownloadHandler<typeof calls.downloadSharedReport> = async (
  context,
) => {
  const { database, settings } = context;
  const { linkId, asOf, lang, timeZone } = context.input;
  const { folio } = await standingLink(database, eq(reportLinks.id, linkId));
  const options = { language: lang, timeZone, demo: settings.kind === 'demo' };
  return folioReport({ ...context, db: database, options }, folio, new Date(asOf));
};
