import {
  CHANGES,
  LEVELS,
  MATERIALS,
  ORGANISM_TYPES,
  OUTCOMES,
  QUALIFIERS,
  TEST_KINDS,
} from '../../domain/readings/reading';
import {
  anyNumber,
  anyText,
  choice,
  flag,
  instant,
  list,
  nullable,
  optional,
  shape,
  type TypeOf,
} from '../toolkit';

export const testFields = {
  /** A built-in property's code, such as `ph` or `p`, or else a name. */
  test: anyText,
  kind: choice(TEST_KINDS),
  organismType: nullable(choice(ORGANISM_TYPES)),
  harm: anyText,
  method: anyText,
  material: choice(MATERIALS),
  unit: anyText,
};

export const rangeFields = { low: nullable(anyNumber), high: nullable(anyNumber) };

export const readingFields = {
  ...testFields,
  ...rangeFields,
  /** The key of a known threat's disease, which the app has names for. */
  disease: nullable(anyText),
  outcome: choice(OUTCOMES),
  /** True for an `inconclusive` reading that stands for a retest which is still to come. */
  isPending: optional(flag),
  /** Null unless the outcome is `amount`. What was not detected is never 0. */
  value: nullable(anyNumber),
  digits: anyText,
  qualifier: nullable(choice(QUALIFIERS)),
  cq: nullable(anyNumber),
  interpretation: anyText,
  level: nullable(choice(LEVELS)),
};

export const reading = shape(readingFields);
export type ShownReading = TypeOf<typeof reading>;

const comparedReading = shape({
  ...readingFields,
  /** The reading before it in its series. `source` names imported history, and is otherwise null. */
  previous: nullable(shape({ ...readingFields, date: instant, source: nullable(anyText) })),
  change: nullable(choice(CHANGES)),
});

/** What a screen shows. A draft is compared with nothing. */
export type ViewedReading = ShownReading & Partial<TypeOf<typeof comparedReading>>;

export const comparedReadings = list(comparedReading);

/** In centimetres. Null when it was not recorded. */
export const depth = nullable(shape({ top: anyNumber, bottom: anyNumber }));
