import { SOIL_TESTS, type SoilTest } from '../../../formats/results/soil-tests';
import type { Reading, SampleResult } from '../../../formats/results/model';

const KEYS: Record<SoilTest, string> = {
  ph: 'ph',
  organicMaterial: 'organicMatter',
  labileCarbon: 'labileCarbon',
};

/** A limit such as `<0.5` is not a measurement. It is null here, and whole under `details`. */
export function sampleJson({
  id,
  kit,
  soil,
  texture,
  comment,
  readings,
  tests,
}: SampleResult): object {
  const measured = SOIL_TESTS.map((test) => [
    KEYS[test],
    soil[test]?.qualifier ? null : (soil[test]?.value ?? null),
  ]);
  return {
    id,
    kit,
    ...(Object.fromEntries(measured) as object),
    texture: texture || null,
    comment: comment || null,
    details: Object.fromEntries(SOIL_TESTS.map((test) => [KEYS[test], soil[test]])) as object,
    readings,
    tests: tests.map(({ line, ...test }) => test),
  };
}

function readingText({
  well,
  target,
  dye,
  detected,
  cq,
  concentration,
  qualifier,
  unit,
}: Reading): string {
  const amount = concentration !== null && `${qualifier ?? ''}${concentration} ${unit}`;
  return [well, target ?? dye, cq && `Cq ${cq}`, amount, !detected && 'not detected']
    .filter(Boolean)
    .join('  ');
}

export function sampleLine({ id, soil, texture, readings, tests }: SampleResult): string {
  const values = SOIL_TESTS.flatMap((test) => {
    const { value, qualifier, unit = '' } = soil[test] ?? {};
    return value === undefined ? [] : `${KEYS[test]} ${qualifier ?? ''}${value} ${unit}`.trim();
  });
  const below = [
    ...readings.map(readingText),
    ...tests.map(({ kind, strain, value }) => `${kind}  ${strain}  ${value ?? ''}`),
  ];
  return [`  ${[id, ...values, texture].filter(Boolean).join('\t')}`, ...below].join('\n    ');
}
