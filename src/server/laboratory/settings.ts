import { and, eq, isNull } from 'drizzle-orm';
import type * as calls from '../../contract/laboratory/settings';
import { fileIdOf, fileReference } from '../../domain/files';
import { USUAL_LIMITS } from '../../domain/runs/flags';
import { nextRevision } from '../platform/db/revisions';
import { only, updateRow, type Row } from '../platform/db/rows';
import { distributors, laboratories, letterheads, packages } from '../platform/db/schema';
import { checkImages, claimFiles, linkTo } from '../platform/files/references';
import type { DownloadHandler, Handler } from '../platform/http/handler';
import { openReport, reportLink } from '../platform/pdf/links';
import { makePdf } from '../platform/pdf/make-pdf';
import { currentLetterhead, logoOf } from '../results/letterheads';
import { recordLaboratory } from './events';
import { findLaboratory } from './laboratory';

const BLANK = { address: '', accreditation: '', signatory: '', signatoryTitle: '', note: '' };

/** What the administrator has recorded of it, as a start for its letterhead. */
function addressOf({ address, phone, email }: Row<typeof laboratories>): string {
  const join = (mark: string, ...parts: (string | undefined)[]): string =>
    parts.filter(Boolean).join(mark);
  const street = join(' ', address?.street, address?.exteriorNumber);
  const place = join(
    ', ',
    street,
    address?.suburb,
    address?.zipCode,
    address?.city,
    address?.state,
  );
  return join('\n', place, join(' · ', phone, email));
}

export const getLabSettings: Handler<typeof calls.getLabSettings> = async (context) => {
  const { db, unscoped, input } = context;
  const laboratory = await findLaboratory(context, input.laboratoryId);
  const saved = await currentLetterhead(db, laboratory.id);
  // Unscoped, because packages are their distributors'.
  const run = await unscoped
    .select({
      _id: packages.id,
      name: packages.name,
      distributor: distributors.name,
      promisedDays: packages.promisedDays,
    })
    .from(packages)
    .innerJoin(distributors, eq(distributors.id, packages.distributorId))
    .where(and(eq(packages.laboratoryId, laboratory.id), isNull(packages.archivedAt)))
    .orderBy(distributors.name, packages.name);
  const unsaved = { ...BLANK, revision: 1, name: laboratory.name, address: addressOf(laboratory) };
  return {
    ...laboratory,
    laboratoryId: laboratory.id,
    limits: laboratory.runLimits ?? USUAL_LIMITS,
    packages: run,
    letterhead: { ...(saved ?? unsaved), logo: linkTo(saved?.logoId ?? null) },
  };
};

export const saveLabSettings: Handler<typeof calls.saveLabSettings> = async (context) => {
  const { db, unscoped, input } = context;
  const laboratory = await findLaboratory(context, input.laboratoryId, { lock: true });
  const revision = nextRevision(laboratory, input.revision);
  const { limits: runLimits, needsSecondPerson } = input;
  const changes = { runLimits, needsSecondPerson, promisedDays: input.promisedDays, revision };
  await updateRow(db, laboratories, laboratory.id, changes);
  for (const { packageId, promisedDays = null } of input.packages) {
    const own = and(eq(packages.id, packageId), eq(packages.laboratoryId, laboratory.id));
    only(await unscoped.update(packages).set({ promisedDays }).where(own).returning());
  }
  await recordLaboratory(context, laboratory.id, 'lab_settings');
  return { revision };
};

export const saveLetterhead: Handler<typeof calls.saveLetterhead> = async (context) => {
  const { db, input, now } = context;
  const { id: laboratoryId } = await findLaboratory(context, input.laboratoryId, { lock: true });
  const current = await currentLetterhead(db, laboratoryId);
  const revision = nextRevision(current ?? { revision: 1 }, input.revision);
  const logoId = (await claimFiles(context, [input.logo]))(input.logo);
  await db.insert(letterheads).values({ ...input, laboratoryId, revision, logoId, createdAt: now });
  await recordLaboratory(context, laboratoryId, 'letterhead');
  return { revision };
};

export const previewLetterhead: Handler<typeof calls.previewLetterhead> = async (context) => {
  const { laboratoryId, logo, ...texts } = context.input;
  await findLaboratory(context, laboratoryId);
  const logoId = logo ? fileIdOf(logo) : null;
  if (logoId) await checkImages(context.db, [logoId]);
  const parameters = { ...texts, logo: logoId && fileReference(logoId) };
  return { url: reportLink(context, 'reports/letterhead', parameters) };
};

export const downloadLetterheadPreview: DownloadHandler<
  typeof calls.downloadLetterheadPreview
> = async (context) => {
  const report = await openReport(context);
  const { input } = report;
  const logo = await logoOf(report, input.logo ? fileIdOf(input.logo) : null);
  const { name, address = '', accreditation = '', note = '' } = input;
  const { signatory = '', signatoryTitle = '' } = input;
  const issuer = { name, address, accreditation, signatory, signatoryTitle, note, logo };
  return makePdf(report, 'specimenReport', async () => ({
    content: { issuer, now: report.clock().toISOString() },
    pictures: logo ? [logo] : [],
    filename: 'letterhead.pdf',
  }));
};
