import { MATERIALS, OUTCOMES, QUALIFIERS, TEST_KINDS } from '../../domain/readings/reading';
import { CONCERNS, SCALES, SIDES } from '../../domain/trials/model';
import { applicationFields } from '../farms/applications';
import { depth } from '../results/reading';
import {
  anyNumber,
  anyText,
  choice,
  day,
  flag,
  id,
  instant,
  link,
  list,
  nullable,
  shape,
  type TypeOf,
} from '../toolkit';

const sideChange = shape({
  /** Those with an amount both at their baseline and in the round. */
  zones: anyNumber,
  change: nullable(anyNumber),
  // The zones that are counted apart.
  cleared: anyNumber,
  appeared: anyNumber,
  absent: anyNumber,
  unquantified: anyNumber,
  untested: anyNumber,
});

export const roundFields = {
  date: day,
  main: sideChange,
  control: sideChange,
  ratio: nullable(anyNumber),
  /** The 95 % interval of `ratio` or, with no control, of the main side's change. */
  low: nullable(anyNumber),
  high: nullable(anyNumber),
};

const measuredFields = {
  test: anyText,
  kind: choice(TEST_KINDS),
  method: anyText,
  material: choice(MATERIALS),
  depth,
  unit: anyText,
};

export const seriesFields = {
  ...measuredFields,
  /** For `difference`, each `change` and the `ratio` are differences in the test's unit. */
  scale: choice(SCALES),
  /** Some amounts stand for a limit: half of it where the value was below it. */
  usesLimits: flag,
};

const finding = shape({
  ...seriesFields,
  series: anyText,
  lines: list(
    shape({ zone: id, amounts: list(nullable(anyNumber)), notDetected: list(anyNumber) }),
  ),
  rounds: list(shape(roundFields)),
});

const reported = shape({
  outcome: choice(OUTCOMES),
  digits: anyText,
  qualifier: nullable(choice(QUALIFIERS)),
  unit: anyText,
});

const sideYield = shape({ zones: anyNumber, mean: anyNumber });

export const prices = shape({
  cropPrice: nullable(anyNumber),
  cost: nullable(anyNumber),
  currency: anyText,
});

/** What a project or a protocol shows. */
export const outcome = shape({
  /** It takes the samples of these days. */
  from: day,
  to: nullable(day),
  frozenAt: nullable(instant),
  /** The caller is an embed that may not read results, so there are none here. */
  isWithheld: flag,
  sideNames: shape({ main: anyText, control: anyText }),
  zones: list(shape({ _id: id, name: anyText, side: choice(SIDES) })),
  firstApplication: nullable(day),
  applications: list(shape(applicationFields)),
  /** The baseline's day, and then each round's. */
  days: list(day),
  findings: list(finding),
  neverFound: list(anyText),
  concerns: list(shape({ about: choice(CONCERNS), names: list(anyText), date: nullable(day) })),
  /** How many of its samples have no result yet. */
  waiting: anyNumber,
  /** Results that it used and that have changed since it was frozen. */
  corrections: list(
    shape({ ...measuredFields, zone: id, day, before: list(reported), after: list(reported) }),
  ),
  /** What the corrected tests would show now. */
  corrected: list(finding),
  /** In tonnes a hectare. */
  yields: nullable(
    shape({
      crop: anyText,
      main: sideYield,
      other: sideYield,
      difference: anyNumber,
      low: nullable(anyNumber),
      high: nullable(anyNumber),
    }),
  ),
  prices,
  urlPdf: link,
  urlCsv: link,
});
export type Outcome = TypeOf<typeof outcome>;
export type OutcomeContent = Omit<Outcome, 'urlPdf' | 'urlCsv'>;
