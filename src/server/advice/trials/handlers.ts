import type { Outcome } from '../../../contract/advice/outcome';
import type * as calls from '../../../contract/advice/trials';
import { checkBase } from '../../platform/db/revisions';
import { find, updateRow } from '../../platform/db/rows';
import { organizations, projects, protocols } from '../../platform/db/schema';
import type { Context, DownloadHandler, Handler } from '../../platform/http/handler';
import { openReport, reportLink, type OpenReport } from '../../platform/pdf/links';
import { makePdf } from '../../platform/pdf/make-pdf';
import { designOfProtocol } from './designs';
import { loadTrial, outcomeOf, type Reader, type Subject } from './outcome';

async function outcomeReply(context: Context, named: Subject): Promise<{ outcome: Outcome }> {
  const content = await outcomeOf(context, await loadTrial(context, named));
  const linkTo = (kind: string): string =>
    reportLink(context, `reports/${kind}/${named.subject}/${named.id}`);
  return { outcome: { ...content, urlPdf: linkTo('outcomes'), urlCsv: linkTo('outcome-rows') } };
}

export const getProjectOutcome: Handler<typeof calls.getProjectOutcome> = (context) =>
  outcomeReply(context, { subject: 'projects', id: context.input.projectId });

export const getProtocolOutcome: Handler<typeof calls.getProtocolOutcome> = (context) =>
  outcomeReply(context, { subject: 'protocols', id: context.input.profitId });

export const getProjectEffects: Handler<typeof calls.getProjectEffects> = async (context) => {
  const { standing } = await loadTrial(context, {
    subject: 'projects',
    id: context.input.projectId,
  });
  return {
    effects: standing.findings.flatMap((finding) =>
      finding.rounds.map((round) => ({ ...finding, ...round })),
    ),
  };
};

/** Prices are no part of what is signed off, so they can be changed afterwards. */
export const setProjectPrices: Handler<typeof calls.setProjectPrices> = async ({ db, input }) => {
  const project = await find(db, projects, input.projectId, { lock: true });
  checkBase(input.base, project);
  const { cropPrice = null, cost = null, currency } = input;
  await updateRow(db, projects, project.id, { cropPrice, cost, currency });
  return { prices: { cropPrice, cost, currency } };
};

export const setProtocolCropPrice: Handler<typeof calls.setProtocolCropPrice> = async (context) => {
  const { db, unscoped, input } = context;
  const protocol = await find(db, protocols, input.profitVersionId, { lock: true });
  checkBase(input.base, protocol);
  const { cropPrice = null } = input;
  const { prices } = await designOfProtocol(unscoped, { ...protocol, cropPrice });
  await updateRow(db, protocols, protocol.id, { cropPrice });
  return { prices };
};

function readerOf({ db, caller, options, database, clock }: OpenReport<unknown>): Reader {
  return { db, caller, locale: options, unscoped: database, now: clock() };
}

export const downloadOutcome: DownloadHandler<typeof calls.downloadOutcome> = async (context) => {
  const report = await openReport(context);
  const reader = readerOf(report);
  return makePdf(report, 'outcomeReport', async () => {
    const trial = await loadTrial(reader, report.input);
    const { name, code, objective, crops, organizationId } = trial.design;
    const client = (await find(reader.db, organizations, organizationId)).name;
    return {
      content: { name, code, objective, crops, client, outcome: await outcomeOf(reader, trial) },
      filename: `edafo-${code}-outcome.pdf`,
    };
  });
};

export const downloadOutcomeRows: DownloadHandler<typeof calls.downloadOutcomeRows> = async (
  context,
) => {
  const report = await openReport(context);
  const { design, standing } = await loadTrial(readerOf(report), report.input);
  const { outcomeRows } = await import('./rows');
  return {
    body: Buffer.from(await outcomeRows(standing, report.options)),
    contentType: 'text/csv; charset=utf-8',
    filename: `edafo-${design.code}-outcome.csv`,
  };
};
