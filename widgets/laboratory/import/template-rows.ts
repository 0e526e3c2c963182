import type { Organism } from '../../../src/contract/laboratory/catalogue';
import type { OpenSample } from '../../../src/contract/laboratory/imports';
import { formatKitCode } from '../../../src/domain/kits';
import { ASSAY_KINDS, type ResultStage } from '../../../src/domain/results';
import { SOIL_TEST_LIMITS, SOIL_TESTS } from '../../../src/formats/results/soil-tests';
import {
  MEASUREMENT_ROLES,
  VALUATION_ROLES,
  type ResultRole,
} from '../../../src/formats/results/model';
import type { TranslatorOf } from '../../../src/i18n/catalogue';
import type { messages } from './messages';

type Translator = TranslatorOf<typeof messages>;
type Line = Partial<Record<ResultRole, string>>;

const AIA_HOURS = ['24', '48', '72'];

function measurementLines(organisms: readonly Organism[]): Line[] {
  return organisms.length > 0 ? organisms.map(({ name, unit }) => ({ target: name, unit })) : [{}];
}

function valuationLines(t: Translator): Line[] {
  return [
    { test: t('test.confrontation') },
    ...ASSAY_KINDS.flatMap((kind) => [
      { test: t(`test.${kind}`), control: t('yes') },
      { test: t(`test.${kind}`) },
    ]),
    ...AIA_HOURS.map((hours) => ({ test: t('test.aia'), organismType: t('bacteria'), hours })),
  ];
}

function titleOf(t: Translator, role: ResultRole): string {
  const test = SOIL_TESTS.find((one) => one === role);
  const unit = test && SOIL_TEST_LIMITS[test].unit;
  return unit ? `${t(`role.${role}`)} (${unit})` : t(`role.${role}`);
}

/**
 * A note, the header, and rows for each waiting sample. Kit codes are spaced as on their labels, so
 * that no spreadsheet takes one for a number.
 */
export function templateRows(
  t: Translator,
  stage: ResultStage,
  samples: readonly OpenSample[],
  organisms: readonly Organism[],
): string[][] {
  const [, ...roles] = stage === 'measure' ? MEASUREMENT_ROLES : VALUATION_ROLES;
  const lines = stage === 'measure' ? measurementLines(organisms) : valuationLines(t);
  const waiting = samples.filter((sample) => sample.stage === stage);
  const rows = (waiting.length > 0 ? waiting : [{ kit: '', name: '' }]).flatMap(({ kit, name }) =>
    lines.map((line) => [
      formatKitCode(kit) || name,
      name,
      ...roles.map((role) => line[role] ?? ''),
    ]),
  );
  return [
    [t(`note.${stage}`)],
    [t('kitColumn'), t('nameColumn'), ...roles.map((role) => titleOf(t, role))],
    ...rows,
  ];
}
