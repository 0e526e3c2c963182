import type { Measurement } from '../../contract/results/measurement';
import type { Valuation } from '../../contract/results/valuation';
import { localDay } from '../../domain/dates';
import { ASSAY_KINDS, ORGANISM_GROUPS, SOIL_TESTS } from '../../domain/results';
import { platesOf, withoutControls } from '../../domain/valuation';
import type { TranslatorOf } from '../../i18n/catalogue';
import type { resultWords } from '../../i18n/results';
import { levelText, soilLevelText, verdictText } from '../../i18n/results/phrases';

export interface ExportedSample {
  folio: string;
  name: string;
  crop: string;
  date: string;
  measurement: Measurement;
  valuation?: Valuation;
}

export type Cell = string | number | null | undefined;

type Words = TranslatorOf<typeof resultWords>;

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

function soilLines(r: Words, { pCTests }: Measurement): Line[] {
  const section = r('soil');
  const lines = SOIL_TESTS.flatMap((test): Line[] => {
    const [value, detail] = [pCTests[test], pCTests.details[test]];
    const outcome = detail?.level && soilLevelText(r, test, detail.level);
    return value === null ? [] : [{ ...detail, section, name: r(`test.${test}`), value, outcome }];
  });
  const { texture } = pCTests;
  return texture ? [...lines, { section, name: r('texture'), outcome: texture }] : lines;
}

function organismLines(r: Words, { microbiological }: Measurement): Line[] {
  return ORGANISM_GROUPS.flatMap((group) =>
    microbiological[group].map((reading) => ({
      ...reading,
      section: r(`group.${group}`),
      value: reading.concentration,
      unit: reading.umc,
      outcome:
        group === 'notDetecteds' ? r('notDetected') : levelText(r, reading) || r('notQuantified'),
    })),
  );
}

function valuationLines(r: Words, valuation: Valuation): Line[] {
  const confrontations = valuation.regionalized.flatMap(({ name, confrontations }): Line[] => [
    { section: r('isolates'), name },
    ...confrontations.map((duel) => ({
      section: r('inhibition'),
      name: `${name} / ${duel.name}`,
      value: duel.percentage,
      unit: '%',
      outcome: verdictText(r, duel.bioControl),
    })),
  ]);
  const plates = ASSAY_KINDS.flatMap((kind) =>
    withoutControls(platesOf(valuation, kind)).map(({ name, solubilization: value }) => ({
      section: r(`assay.${kind}`),
      name,
      value,
    })),
  );
  const points = withoutControls(valuation.biostimulationTests.AIA).flatMap((curve) =>
    curve.dataChart.data.map(({ time, ppm }) => ({
      section: `${r('aia')}, ${r(`types.${curve.mo}`)}`,
      name: curve.name,
      value: ppm,
      unit: 'ppm',
      hours: time,
    })),
  );
  return [...confrontations, ...plates, ...points];
}

/** What was not detected has an empty value and says so, which no sum can take for a zero. */
export function resultRows(r: Words, samples: readonly ExportedSample[]): Cell[][] {
  const header = [r('column.folio'), r('sample'), r('crop'), r('sampled')];
  const rows = samples.flatMap(({ folio, name, crop, date, measurement, valuation }) =>
    [
      ...soilLines(r, measurement),
      ...organismLines(r, measurement),
      ...(valuation ? valuationLines(r, valuation) : []),
    ].map((line) => [folio, name, crop, localDay(new Date(date)), ...COLUMNS.map((c) => line[c])]),
  );
  return [[...header, ...COLUMNS.map((column) => r(`column.${column}`))], ...rows];
}
