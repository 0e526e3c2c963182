import type { AreaProfileData, AreaResult } from '../../../contract/results/area-profile';
import { dayIn, daysBetween, type CalendarDate } from '../../../domain/dates';
import { findingsOf, levelTone, toneOf } from '../../../domain/readings/findings';
import { groupProperties } from '../../../domain/readings/grouping';
import { stillPending } from '../../../domain/readings/pending';
import { latestOf } from '../../../domain/readings/latest';
import { leadingOf, seriesOf, type Visit } from '../../../domain/readings/series';
import { describeApplication } from '../../../i18n/applied';
import { reportWords } from '../../../i18n/report';
import {
  callout,
  facts,
  heading,
  headline,
  masthead,
  outline,
  paragraph,
} from '../../platform/pdf/blocks';
import {
  INK,
  MARGIN,
  renderReport,
  TONES,
  WIDTH,
  type Pdf,
  type ReportOptions,
} from '../../platform/pdf/document';
import { table, type Cell } from '../../platform/pdf/table';
import { wordingFor, type Wording } from './wording';

type Profile = Omit<AreaProfileData, 'urlPdf'>;
type DatedReading = AreaResult['readings'][number] &
  Omit<AreaResult, 'readings'> & { day: CalendarDate };
type Series = DatedReading & { visits: Visit<DatedReading>[] };

/** How many of a series' visits fit across the page. */
const SHOWN_VISITS = 4;
const MAP = { width: 130, height: 100 };

function seriesRow({ t, names, format, phrases }: Wording, series: Series): (Cell | string)[] {
  const place = series.material === 'plant' ? names('material.plant') : phrases.depth(series.depth);
  const cells = series.visits.slice(-SHOWN_VISITS).map((visit): Cell => {
    const reading = leadingOf(visit);
    const { day, source, level } = reading;
    const notes = [
      format.day(day),
      phrases.level(reading),
      visit.length > 1 && t('points', { count: visit.length }),
    ];
    return {
      text: `${phrases.amount(reading)}${source === null ? '' : ' *'}`,
      note: notes.filter(Boolean).join(' · '),
      colour: level ? TONES[levelTone(reading)].ink : INK.text,
    };
  });
  const name: Cell = {
    text: phrases.name(series),
    font: series.kind === 'property' ? 'regular' : 'italic',
    note: [phrases.method(series.method), place].filter(Boolean).join(' · '),
  };
  return [name, ...cells.reverse()];
}

function drawSeries(
  pdf: Pdf,
  wording: Wording,
  readings: DatedReading[],
  [latest, earlier]: [string, string],
): void {
  const { t, names } = wording;
  const all = [...seriesOf(readings).values()]
    .flatMap((visits): Series[] => visits.slice(-1).map((last) => ({ ...leadingOf(last), visits })))
    .sort((a, b) => a.series.localeCompare(b.series, 'en', { numeric: true }));
  const groups: [string, Series[]][] = [
    [t('group.threat'), all.filter(({ kind }) => kind === 'threat')],
    [t('group.beneficial'), all.filter(({ kind }) => kind === 'beneficial')],
    ...groupProperties(all).map(([group, own]): [string, Series[]] => [names(group), own]),
  ];
  const visits = Array.from({ length: SHOWN_VISITS }, (_, at) => ({
    title: [latest, earlier][at] ?? '',
    share: 4,
  }));
  for (const [title, own] of groups.filter(([, { length }]) => length > 0)) {
    heading(pdf, title);
    table(
      pdf,
      [{ title: t('test'), share: 5 }, ...visits],
      own.map((series) => seriesRow(wording, series)),
    );
  }
}

/** An area's verdict, its latest values beside the earlier ones, and what was grown and applied. */
export async function profileReport(
  { profile, today }: { profile: Profile; today: CalendarDate },
  options: ReportOptions,
): Promise<Buffer> {
  const wording = await wordingFor(options);
  const p = await reportWords.load(options.language);
  const { t, format, phrases, crop } = wording;
  const { soilArea, clientName, crops, applications, points } = profile;
  const readings = profile.results.flatMap(({ readings: own, ...result }) => {
    const day = dayIn(new Date(result.date), result.source === null ? options.timeZone : 'UTC');
    return own.map((reading) => ({ ...result, ...reading, day }));
  });

  return renderReport(`${t('areaProfile')}: ${soilArea.name}`, options, (pdf) => {
    masthead(pdf, t('areaProfile'), format.day(today));
    const top = pdf.y;
    const width = WIDTH - MAP.width - 16;
    outline(pdf, { x: MARGIN + WIDTH - MAP.width, y: top, ...MAP }, soilArea, points);
    headline(pdf, soilArea.name, width);
    const grown = crops.at(-1);
    facts(
      pdf,
      [
        [t('client'), clientName],
        [t('size'), format.hectares(soilArea.areaSize)],
        [t('crop'), grown && crop(grown.crop)],
      ],
      3,
      width,
    );
    pdf.y = Math.max(pdf.y, top + MAP.height + 12);

    const latest = [...latestOf(readings), ...stillPending(readings)].sort((a, b) =>
      b.date.localeCompare(a.date),
    );
    const findings = findingsOf(latest);
    const basis = findings.threats[0] ?? latest.find(({ kind }) => kind === 'threat') ?? latest[0];
    if (basis) {
      const isOld = daysBetween(basis.day, today) > profile.oldAfterDays;
      const tone = toneOf(findings.verdict);
      const age = p(isOld ? 'oldResult' : 'resultOf', { date: format.day(basis.day) });
      callout(
        pdf,
        isOld && tone === 'good' ? 'neutral' : tone,
        phrases.verdict(findings),
        `${phrases.summary(findings)} ${age}`,
      );
    } else paragraph(pdf, p('noResults'));
    drawSeries(pdf, wording, readings, [p('latest'), p('earlier')]);
    const sources = [...new Set(readings.flatMap(({ source }) => source ?? []))];
    pdf.y += 4;
    if (sources.length > 0)
      paragraph(pdf, `* ${t('imported', { source: format.list(sources) })}`, { muted: true });

    if (crops.length > 0) heading(pdf, p('crops'));
    for (const { crop: key, variety, plantDate, harvestDate } of crops.toReversed())
      paragraph(
        pdf,
        `${format.day(plantDate)} – ${format.day(harvestDate)}: ${[crop(key), variety].filter(Boolean).join(', ')}`,
      );
    if (applications.length > 0) heading(pdf, p('applications'));
    for (const one of applications.toReversed())
      paragraph(pdf, `${format.day(one.date)}: ${describeApplication(format, one)}`);
  });
}
