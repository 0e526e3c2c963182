import type { OutcomeContent } from '../../../contract/advice/outcome';
import { chartOf } from '../../../domain/trials/chart';
import { hasControl, type Finding } from '../../../domain/trials/model';
import { toneOfFinding } from '../../../domain/trials/verdict';
import { describeApplication } from '../../../i18n/applied';
import { trialWords } from '../../../i18n/trials';
import { describeCorrection, describeSpan, describeWorth } from '../../../i18n/trials/asides';
import { trialPhrases, type TrialPhrases, type TrialWording } from '../../../i18n/trials/phrases';
import {
  callout,
  facts,
  heading,
  headline,
  masthead,
  needRoom,
  paragraph,
} from '../../platform/pdf/blocks';
import {
  INK,
  renderReport,
  TONES,
  type Pdf,
  type ReportOptions,
} from '../../platform/pdf/document';
import { table } from '../../platform/pdf/table';
import { wordingFor, type Wording } from '../../results/report/wording';
import { CHART_HEIGHT, drawChart } from './chart';
import type { Design } from './designs';

interface Content extends Pick<Design, 'name' | 'code' | 'objective' | 'crops'> {
  client: string;
  outcome: OutcomeContent;
}

interface Sheet extends TrialWording {
  pdf: Pdf;
  r: Wording['t'];
  words: TrialPhrases;
  outcome: OutcomeContent;
}

function bullets(pdf: Pdf, lines: string[]): void {
  for (const line of lines) paragraph(pdf, `•  ${line}`);
}

/** The answer: a sentence for each test, with how sure it is. */
function drawAnswers({ pdf, t, r, words, outcome }: Sheet): void {
  heading(pdf, t('title'));
  const { findings, frozenAt, isWithheld } = outcome;
  if (findings.length === 0)
    return paragraph(pdf, t(isWithheld ? 'withheld' : frozenAt ? 'noResultsFrozen' : 'noResults'));
  const rows = findings.map((finding) => [
    {
      text: words.sentence(finding),
      note: [words.detail(finding), words.certainty(finding)].filter(Boolean).join('. '),
    },
    {
      text: words.verdict(finding),
      font: 'bold' as const,
      colour: TONES[toneOfFinding(finding)].ink,
    },
  ]);
  table(
    pdf,
    [
      { title: r('test'), share: 74 },
      { title: r('column.outcome'), share: 26 },
    ],
    rows,
  );
}

function drawCaveats(sheet: Sheet): void {
  const { pdf, t, words, outcome } = sheet;
  const { corrections, corrected, zones } = outcome;
  if (corrections.length > 0) {
    heading(pdf, t('corrections'));
    bullets(
      pdf,
      corrections.map((one) => describeCorrection(sheet, zones, one)),
    );
    for (const finding of corrected) {
      pdf.y += 6;
      callout(
        pdf,
        'warning',
        `${t('withCorrections')} ${words.verdict(finding)}`,
        `${words.sentence(finding)} ${words.certainty(finding)}`,
      );
    }
  }
  const concerns = outcome.concerns.filter(({ about }) => about !== 'noControl');
  if (concerns.length > 0) heading(pdf, t('concerns'));
  bullets(pdf, concerns.map(words.concern));
}

function drawApplications({ pdf, t, format, words, outcome }: Sheet): void {
  heading(pdf, t('applications'));
  if (outcome.applications.length === 0) return paragraph(pdf, t('noApplications'));
  const columns = [
    { title: t('column.date'), share: 16 },
    { title: t('column.product'), share: 52 },
    { title: t('column.zone'), share: 32 },
  ];
  const rows = outcome.applications.map((one) => [
    { text: format.day(one.date), note: one.isPlan ? t('plan') : '' },
    describeApplication(format, one),
    words.zonesOf(one),
  ]);
  table(pdf, columns, rows);
}

function drawWorth(sheet: Sheet): void {
  const { pdf, t, outcome } = sheet;
  if (!outcome.yields) return;
  const worth = describeWorth(sheet, outcome.yields, outcome.prices, hasControl(outcome));
  needRoom(pdf, 210);
  heading(pdf, t('worth'));
  const columns = [
    { title: '', share: 4 },
    { title: '', share: 2, align: 'right' as const },
    { title: '', share: 6 },
  ];
  pdf.y -= 18;
  table(
    pdf,
    columns,
    worth.rows.map(({ label, value, note }) => [
      label,
      { text: value, font: 'bold' },
      { text: note, colour: INK.muted },
    ]),
  );
  pdf.y += 6;
  paragraph(pdf, worth.caveats.join(' '));
}

function drawFinding(sheet: Sheet, finding: Finding): void {
  const { pdf, phrases, words, outcome } = sheet;
  const applied = outcome.applications.filter(({ isPlan }) => !isPlan).map(({ date }) => date);
  const chart = chartOf(finding, { ...outcome, applied });
  needRoom(pdf, CHART_HEIGHT + 110);
  heading(pdf, [phrases.name(finding), words.detail(finding)].filter(Boolean).join(' · '));
  if (chart) drawChart(pdf, sheet, words, finding, chart);
  const [header = [], ...rows] = words.table(finding);
  table(
    pdf,
    header.map((title, at) => ({
      title,
      share: at === 0 ? 2.5 : at === header.length - 1 ? 4.6 : 3.6,
    })),
    rows,
  );
  pdf.y += 5;
  paragraph(pdf, words.notes(finding).join(' '), { muted: true });
}

/** The first page answers the question. The charts and the rounds behind the answer follow. */
export async function outcomeReport(
  { name, code, objective, crops, client, outcome }: Content,
  options: ReportOptions,
): Promise<Buffer> {
  const t = await trialWords.load(options.language);
  const { t: r, crop, ...shared } = await wordingFor(options);
  const { format } = shared;
  const wording = { ...shared, t };
  const words = trialPhrases(wording, outcome);

  return renderReport(`${t('reportTitle')} ${code}`, options, (pdf) => {
    const sheet = { ...wording, pdf, r, words, outcome };
    masthead(pdf, t('reportTitle'), code);
    headline(pdf, name);
    const sizes = words.sides.map((side): [string, string] => [
      words.side(side),
      t('zones', { count: outcome.zones.filter((zone) => zone.side === side).length }),
    ]);
    facts(pdf, [[r('client'), client], [r('crop'), format.list(crops.map(crop))], ...sizes], 4);
    if (objective) paragraph(pdf, objective);
    drawAnswers(sheet);
    pdf.y += 6;
    if (!hasControl(outcome)) paragraph(pdf, t('concern.noControl'));
    if (outcome.neverFound.length > 0)
      paragraph(pdf, t('neverFound', { names: format.list(outcome.neverFound) }));
    paragraph(pdf, `${describeSpan(wording, outcome)} ${t('method')}`, { muted: true });
    drawCaveats(sheet);
    drawApplications(sheet);
    drawWorth(sheet);
    for (const finding of outcome.findings)
      if (finding.rounds.length > 0) drawFinding(sheet, finding);
  });
}
