import { soilTestAmong } from '../../../domain/readings/grouping';
import { convert } from '../../../domain/readings/units';
import type { Reading, SampleResult, TestColumn, TestValue } from '../../../formats/results/model';

/** The tests that have keys of their own, each with the unit that it is given in where that is exact. */
const SUMMARY = [
  ['ph', ''],
  ['organicMatter', '%'],
  ['labileCarbon', 'mg/kg'],
] as const;

type Detail = Pick<TestValue, 'value' | 'qualifier' | 'unit' | 'method'>;

function detailsOf(
  { values }: SampleResult,
  columns: TestColumn[],
): [string, Detail | undefined][] {
  const isInSalt = ({ method }: TestValue): number => Number(/cacl|kcl|salt/i.test(method));
  const ordered = values.toSorted((a, b) => isInSalt(a) - isInSalt(b));
  return SUMMARY.map(([test, usual]) => {
    const found = soilTestAmong(ordered, test);
    if (!found || found.value === null) return [test, undefined];
    const { qualifier, method } = found;
    const unit = found.unit ?? columns.find(({ label }) => label === found.column)?.likely ?? null;
    if (unit === null && test === 'organicMatter') return [test, undefined];
    const converted = convert(found.value, unit ?? '', usual);
    const shownUnit = found.unit !== null && converted !== null ? usual : found.unit;
    return [test, { value: converted ?? found.value, qualifier, unit: shownUnit, method }];
  });
}

/** A limit such as `<0.5` is not a measurement. It is null here, and whole under `details`. */
export function sampleJson(sample: SampleResult, columns: TestColumn[]): object {
  const { id, kit, client, field, date, depth, location, texture, comment } = sample;
  const details = detailsOf(sample, columns);
  const measured = details.map(([test, one]) => [test, one && !one.qualifier ? one.value : null]);
  return {
    id,
    kit,
    client: client || null,
    field: field || null,
    date,
    depth,
    location,
    ...(Object.fromEntries(measured) as object),
    texture: texture || null,
    comment: comment || null,
    details: Object.fromEntries(details),
    values: sample.values.map(({ kind, method, unit, ...value }) => ({
      ...value,
      method: method || null,
      unit: unit || null,
    })),
    readings: sample.readings,
    tests: sample.tests.map(({ line, ...test }) => test),
  };
}

function valueText({ test, method, qualifier, digits, unit, cq, outcome }: TestValue): string {
  const amount = digits && `${qualifier ?? ''}${digits} ${unit ?? '(unit?)'}`.trim();
  return [test, method && `(${method})`, amount || outcome, cq && `Cq ${cq}`]
    .filter(Boolean)
    .join(' ');
}

function readingText({
  well,
  target,
  dye,
  detected,
  isInconclusive,
  cq,
  concentration,
  qualifier,
  unit,
}: Reading): string {
  const amount = concentration !== null && `${qualifier ?? ''}${concentration} ${unit}`;
  const outcome = isInconclusive ? 'inconclusive' : !detected && 'not detected';
  return [well, target ?? dye, cq && `Cq ${cq}`, amount, outcome].filter(Boolean).join('  ');
}

export function sampleLine(sample: SampleResult): string {
  const { id, date, depth, texture, readings, tests } = sample;
  const values = [
    date,
    depth && `${depth.top}-${depth.bottom} cm`,
    ...sample.values.map(valueText),
  ];
  const below = [
    ...readings.map(readingText),
    ...tests.map(({ kind, strain, value }) => `${kind}  ${strain}  ${value ?? ''}`),
  ];
  return [`  ${[id, ...values, texture].filter(Boolean).join('\t')}`, ...below].join('\n    ');
}
