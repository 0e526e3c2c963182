import type { AreaResult } from '../../contract/results/area-profile';
import type { Valuation } from '../../contract/results/valuation';
import { formatKitCode } from '../../domain/kits';
import { dayOfResult } from '../../domain/readings/day';
import { groupProperties } from '../../domain/readings/grouping';
import { isFound, isOrganism, type Reading } from '../../domain/readings/reading';
import { ASSAY_KINDS } from '../../domain/results';
import { platesOf, withoutControls } from '../../domain/valuation';
import type { TranslatorOf } from '../../i18n/catalogue';
import type { resultWords } from '../../i18n/results';
import { yesOrNo, type ResultPhrases } from '../../i18n/results/phrases';
import type { testWords } from '../../i18n/tests';
import type { valuationWords } from '../../i18n/valuation';

export interface ExportedSample extends Omit<AreaResult, 'sample' | 'readings'> {
  name: string;
  crop: string;
  readings: readonly Reading[];
  valuation?: Valuation & { revision: number };
}

export type Cell = string | number | null | undefined;

type Words = TranslatorOf<typeof resultWords>;

export interface CsvWording {
  r: Words;
  v: TranslatorOf<typeof valuationWords>;
  names: TranslatorOf<typeof testWords>;
  phrases: ResultPhrases;
}

const COLUMNS = [
  'section',
  'name',
  'qualifier',
  'value',
  'unit',
  'cq',
  'hours',
  'outcome',
  'method',
] as const;
type Line = Partial<Record<(typeof COLUMNS)[number], Cell>>;

/** These come after the values, so that the earlier columns keep their places. */
const LAST_COLUMNS = [
  'depthTop',
  'depthBottom',
  'revision',
  'comment',
  'source',
  'lat',
  'lng',
] as const;

function measurementLines(
  { r, names, phrases }: CsvWording,
  { readings, texture }: ExportedSample,
): Line[] {
  const lineOf = (section: string, reading: Reading): Line => ({
    ...reading,
    section,
    name: phrases.name(reading),
    value: reading.digits,
    method: phrases.method(reading.method),
    outcome:
      phrases.level(reading) || (reading.outcome === 'amount' ? '' : phrases.amount(reading)),
  });
  const groupOf = (reading: Reading): string => {
    if (reading.outcome === 'notDetected') return r('lookedFor');
    return r(reading.kind === 'threat' ? 'group.threat' : 'group.beneficial');
  };
  const properties = groupProperties(readings).flatMap(([, own]) => own);
  const organisms = readings
    .filter(isOrganism)
    .sort((a, b) => Number(isFound(b)) - Number(isFound(a)));
  return [
    ...properties.map((reading) => lineOf(names(`material.${reading.material}`), reading)),
    ...(texture
      ? [{ section: names('material.soil'), name: r('texture'), outcome: phrases.texture(texture) }]
      : []),
    ...organisms.map((reading) => lineOf(groupOf(reading), reading)),
  ];
}

function valuationLines({ r, v }: CsvWording, valuation: Valuation): Line[] {
  const confrontations = valuation.regionalized.flatMap(({ name, confrontations }): Line[] => [
    { section: v('isolates'), name },
    ...confrontations.map((duel) => ({
      section: v('inhibition'),
      name: `${name} / ${duel.name}`,
      value: duel.percentage,
      unit: '%',
      outcome: yesOrNo(r, duel.bioControl),
    })),
  ]);
  const plates = ASSAY_KINDS.flatMap((kind) =>
    withoutControls(platesOf(valuation, kind)).map(({ name, solubilization: value }) => ({
      section: v(`assay.${kind}`),
      name,
      value,
    })),
  );
  const points = withoutControls(valuation.biostimulationTests.AIA).flatMap((curve) =>
    curve.dataChart.data.map(({ time, ppm }) => ({
      section: `${v('aia')}, ${v(`types.${curve.mo}`)}`,
      name: curve.name,
      value: ppm,
      unit: 'ppm',
      hours: time,
    })),
  );
  return [...confrontations, ...plates, ...points];
}

function rowsOf(wording: CsvWording, sample: ExportedSample): Cell[][] {
  const { folio, name, crop, kit, depth, source, location, valuation } = sample;
  const rowOf = (
    line: Line,
    { revision, comment }: Pick<ExportedSample, 'revision' | 'comment'>,
  ): Cell[] => {
    const last = {
      depthTop: depth?.top,
      depthBottom: depth?.bottom,
      revision,
      comment,
      source,
      lat: location?.lat,
      lng: location?.lng,
    };
    return [
      ...[folio, name, crop, dayOfResult(sample)],
      ...COLUMNS.map((column) => line[column]),
      kit && formatKitCode(kit),
      ...LAST_COLUMNS.map((column) => last[column]),
    ];
  };
  return [
    ...measurementLines(wording, sample).map((line) => rowOf(line, sample)),
    ...(valuation ? valuationLines(wording, valuation).map((line) => rowOf(line, valuation)) : []),
  ];
}

/** What was not detected has an empty value and says so, which no sum can take for a zero. */
export function resultRows(wording: CsvWording, samples: readonly ExportedSample[]): Cell[][] {
  const { r } = wording;
  const header = [
    ...[r('column.folio'), r('sample'), r('crop'), r('sampled')],
    ...COLUMNS.map((column) => r(`column.${column}`)),
    r('kit'),
    ...LAST_COLUMNS.map((column) => r(`column.${column}`)),
  ];
  return [header, ...samples.flatMap((sample) => rowsOf(wording, sample))];
}
