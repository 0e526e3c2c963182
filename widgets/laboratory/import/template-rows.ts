import type { LabTest } from '../../../src/contract/laboratory/catalogue';
import type { ImportSetup, OpenSample } from '../../../src/contract/laboratory/imports';
import { formatKitCode } from '../../../src/domain/kits';
import { groupProperties } from '../../../src/domain/readings/grouping';
import { isOrganism, type Test } from '../../../src/domain/readings/reading';
import { ASSAY_KINDS, type ResultStage } from '../../../src/domain/results';
import { VALUATION_ROLES, type ResultRole } from '../../../src/formats/results/model';
import type { TranslatorOf } from '../../../src/i18n/catalogue';
import type { messages as reviewWords } from '../../../src/parts/column-review/messages';
import type { messages } from './messages';

type Translator = TranslatorOf<typeof messages>;
type Line = Partial<Record<ResultRole, string>>;

interface Wording {
  t: Translator;
  r: TranslatorOf<typeof reviewWords>;
  label: (test: Test) => string;
}

export interface TemplateSources {
  open: OpenSample[];
  tests: LabTest[];
  packages: ImportSetup['packages'];
}

const AIA_HOURS = ['24', '48', '72'];

/** What the waiting samples' packages order between them. With nothing waiting, the whole catalogue. */
function orderedTests({ open, tests, packages }: TemplateSources): LabTest[] {
  const ordered = new Set(
    open.flatMap(({ packageId, isPlant }) => {
      const ids = packages.find(({ _id }) => _id === packageId)?.testIds;
      const own = tests.filter(({ _id }) => ids?.includes(_id));
      return own.length > 0 ? own : tests.filter(({ material }) => material === 'soil' || isPlant);
    }),
  );
  return tests.filter((test) => open.length === 0 || ordered.has(test));
}

function measurementTitles({ r, label }: Wording, tests: LabTest[]): string[] {
  const withUnit = (test: Test): string =>
    test.unit ? `${label(test)} (${test.unit})` : label(test);
  return [
    ...groupProperties(tests).flatMap(([, own]) => own.map(withUnit)),
    r('role.texture'),
    ...tests.filter(isOrganism).flatMap((test) => [withUnit(test), `${label(test)} Cq`]),
    r('role.comment'),
  ];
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

/**
 * A note, the header, and rows for each waiting sample. Kit codes are spaced as on their labels, so
 * that no spreadsheet takes one for a number.
 */
export function templateRows(
  wording: Wording,
  stage: ResultStage,
  sources: TemplateSources,
): string[][] {
  const { t, r } = wording;
  const open = sources.open.filter((sample) => sample.stage === stage);
  const names = [t('kitColumn'), r('role.client'), r('role.field')];
  const named = (open.length > 0 ? open : [{ kit: '', client: '', name: '', depth: null }]).map(
    ({ kit, client, name, depth }) => ({
      depth,
      cells: [formatKitCode(kit) || name, client, name],
    }),
  );
  if (stage === 'measure') {
    const titles = measurementTitles(wording, orderedTests({ ...sources, open }));
    // With its unit, no spreadsheet takes a depth of 5-10 for a date.
    const rows = named.map(({ cells, depth }) => [
      ...cells,
      depth ? `${depth.top}-${depth.bottom} cm` : '',
      ...titles.map(() => ''),
    ]);
    return [[t('note.measure')], [...names, `${r('role.depth')} (cm)`, ...titles], ...rows];
  }
  const roles = VALUATION_ROLES.slice(names.length);
  const rows = named.flatMap(({ cells }) =>
    valuationLines(t).map((line) => [...cells, ...roles.map((role) => line[role] ?? '')]),
  );
  return [[t('note.valuation')], [...names, ...roles.map((role) => r(`role.${role}`))], ...rows];
}
