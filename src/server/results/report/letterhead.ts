/** What makes a report its laboratory's: the head of each page, and the methods and signature at its end. */
import { groupBy } from '../../../domain/group';
import { methodKey } from '../../../domain/readings/methods';
import { withoutPending } from '../../../domain/readings/pending';
import type { Reading } from '../../../domain/readings/reading';
import { facts, heading, masthead, needRoom, paragraph } from '../../platform/pdf/blocks';
import { INK, MARGIN, pen, WIDTH, type Pdf } from '../../platform/pdf/document';
import type { Pictures } from '../../platform/pdf/drawing';
import type { Issue, Issuer } from '../letterheads';
import type { Wording } from './wording';

const LOGO = { width: 120, height: 56, gap: 14 };
const REFERENCE_WIDTH = 150;
const SIGNATURE_WIDTH = 230;
/** The signature, with the few lines of methods that keep it from standing alone on a page. */
export const CLOSING_HEIGHT = 140;

export function referenceOf({ t }: Wording, folio: string, { revision }: Issue): string {
  return t('reportNumber', { folio, revision });
}

function drawIssuer(
  pdf: Pdf,
  { logo, name, address, accreditation }: Issuer,
  pictures: Pictures,
): number {
  const top = pdf.y;
  const image = logo && pictures.get(logo.reference);
  if (image) pdf.image(image, MARGIN, top, { fit: [LOGO.width, LOGO.height] });
  const indent = logo ? Math.min(LOGO.width, LOGO.height * logo.aspect) + LOGO.gap : 0;
  const [x, box] = [MARGIN + indent, { width: WIDTH - indent - REFERENCE_WIDTH - LOGO.gap }];
  pen(pdf, 'bold', 13).text(name, x, top, box);
  // A few lines at most, whatever line breaks were typed.
  const small = { ...box, height: 62, ellipsis: true };
  pen(pdf, 'regular', 8, INK.muted);
  if (address) pdf.text(address, x, pdf.y + 2, small);
  if (accreditation) pdf.fillColor(INK.text).text(accreditation, x, pdf.y + 3, small);
  return Math.max(pdf.y, logo ? top + Math.min(LOGO.height, LOGO.width / logo.aspect) : 0);
}

/** The head of the first page. */
export function drawLetterhead(
  pdf: Pdf,
  wording: Wording,
  folio: string,
  issue: Issue,
  pictures: Pictures,
): void {
  const { t, format } = wording;
  if (!issue.issuer) return drawRunningHead(pdf, wording, folio, issue);
  const top = pdf.y;
  const left = drawIssuer(pdf, issue.issuer, pictures);
  const [x, box] = [
    MARGIN + WIDTH - REFERENCE_WIDTH,
    { width: REFERENCE_WIDTH, align: 'right' as const },
  ];
  pen(pdf, 'bold', 11).text(t('title'), x, top + 1, box);
  pen(pdf, 'regular', 8.5).text(referenceOf(wording, folio, issue), x, pdf.y + 3, box);
  const issued = `${t('issued')}: ${format.date(issue.issuedAt)}`;
  pdf.fillColor(INK.muted).text(issued, x, pdf.y + 2, box);
  const bottom = Math.max(left, pdf.y) + 10;
  pdf.rect(MARGIN, bottom, WIDTH, 1.5).fill(INK.brand);
  pdf.y = bottom + 16;
}

/** The head of a later page. */
export function drawRunningHead(pdf: Pdf, wording: Wording, folio: string, issue: Issue): void {
  const { t } = wording;
  const { issuer } = issue;
  const reference = issuer ? referenceOf(wording, folio, issue) : t('folio', { folio });
  masthead(pdf, t('title'), reference, issuer?.name);
}

function drawMethods(
  pdf: Pdf,
  { t, phrases, format }: Wording,
  readings: readonly Reading[],
): void {
  // Only qPCR gives a Cq, whether or not the catalogue says so.
  const amplified = new Set(readings.flatMap(({ test, cq }) => (cq === null ? [] : test)));
  const stated = withoutPending(readings)
    .map((one) => (!one.method && amplified.has(one.test) ? { ...one, method: 'qpcr' } : one))
    .filter(({ method }) => method);
  if (stated.length === 0) return;
  heading(pdf, t('methods'));
  for (const own of groupBy(stated, ({ method }) => methodKey(method)).values()) {
    const tests = [...new Set(own.map(phrases.name))];
    paragraph(pdf, `${phrases.method(own[0]?.method ?? '')}: ${format.list(tests)}.`);
  }
}

/** Ends a report. */
export function drawClosing(
  pdf: Pdf,
  wording: Wording,
  { issuer, issuedAt, publisher }: Issue,
  { readings, receivedAt }: { readings: readonly Reading[]; receivedAt: string },
): void {
  const { t, format } = wording;
  drawMethods(pdf, wording, readings);
  pdf.y += 16;
  needRoom(pdf, 70);
  pdf.rect(MARGIN, pdf.y, SIGNATURE_WIDTH, 0.5).fill(INK.muted);
  pdf.y += 8;
  const signatory = issuer?.signatory
    ? [issuer.signatory, issuer.signatoryTitle].filter(Boolean).join(', ')
    : publisher;
  const about: [string, string][] = [
    [t('signatory'), signatory],
    [t('received'), format.date(receivedAt)],
    [t('issued'), format.date(issuedAt)],
  ];
  facts(pdf, about, 3);
  if (issuer?.note) paragraph(pdf, issuer.note, { muted: true });
}
