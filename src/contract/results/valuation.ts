import { STRAIN_TYPES } from '../../domain/results';
import { AIA_TYPES } from '../../domain/valuation';
import {
  anyNumber,
  anyText,
  choice,
  fileRef,
  flag,
  link,
  list,
  name,
  notes,
  nullable,
  number,
  optional,
  shape,
  withRule,
  type FaultReason,
  type Of,
  type TypeOf,
} from '../toolkit';
import { flagOrText } from './measurement';

const MAX_ROWS = 40;
const MAX_HOURS = 10_000;

const confrontation = shape({
  name: anyText,
  image: nullable(link),
  /** Inhibition. It is negative when the isolate grew better beside the antagonist. */
  percentage: nullable(anyNumber),
  bioControl: flagOrText,
});
const isolate = shape({
  name: anyText,
  image: nullable(link),
  confrontations: list(confrontation),
});
export type Isolate = TypeOf<typeof isolate>;

const plate = shape({
  name: anyText,
  img: nullable(link),
  /** The halo's diameter over the colony's, in all four kinds of plate test. */
  solubilization: nullable(anyNumber),
  isControl: flag,
});
export type Plate = TypeOf<typeof plate>;

const aiaSeries = shape({
  name: anyText,
  mo: choice(STRAIN_TYPES),
  isControl: flag,
  dataChart: shape({ data: list(shape({ time: anyNumber, ppm: anyNumber })) }),
});
export type AiaSeries = TypeOf<typeof aiaSeries>;

export const valuationFields = {
  regionalized: list(isolate),
  nutritionTests: shape({ phosphorus: list(plate), potasium: list(plate) }),
  biostimulationTests: shape({
    siderophores: list(plate),
    cellulolytic: list(plate),
    AIA: list(aiaSeries),
  }),
  comment: anyText,
};
export const valuation = shape(valuationFields);
export type Valuation = TypeOf<typeof valuation>;

const rowsOf = <S extends Of>(row: S): Of<TypeOf<S>[]> => list(row, { max: MAX_ROWS });

/** Readers drop a list's first plate unseen, so it needs exactly one control to put there. */
function controlFaults(plates: { isControl?: boolean }[]): Record<string, FaultReason> {
  const [first, second] = plates.flatMap(({ isControl }, index) => (isControl ? index : []));
  if (second !== undefined) return { [`${second}.isControl`]: 'repeated' };
  const isDenied = first === undefined && plates[0]?.isControl === false;
  return isDenied ? { '0.isControl': 'required' } : {};
}

const enteredPlates = optional(
  withRule(
    rowsOf(
      shape({
        name,
        img: optional(fileRef),
        solubilization: optional(number(0, 100)),
        isControl: optional(flag),
      }),
    ),
    controlFaults,
  ),
);

const enteredPoints = withRule(
  list(shape({ time: number(0, MAX_HOURS), ppm: number(0, 100_000) }), { min: 1, max: MAX_ROWS }),
  (points) => {
    const again = points.findIndex(({ time }, at) => points.findIndex((p) => p.time === time) < at);
    return again < 0 ? {} : { [`${again}.time`]: 'repeated' };
  },
);

const enteredIsolate = shape({
  name,
  image: optional(fileRef),
  confrontations: optional(
    rowsOf(
      shape({
        name,
        image: optional(fileRef),
        percentage: optional(number(-999, 100)),
        bioControl: optional(flagOrText),
      }),
    ),
  ),
});

const enteredSeries = shape({
  name,
  mo: choice(AIA_TYPES),
  isControl: optional(flag),
  dataChart: shape({ data: enteredPoints }),
});

export const enteredValuationFields = {
  regionalized: optional(rowsOf(enteredIsolate)),
  nutritionTests: optional(shape({ phosphorus: enteredPlates, potasium: enteredPlates })),
  biostimulationTests: optional(
    shape({
      siderophores: enteredPlates,
      cellulolytic: enteredPlates,
      AIA: optional(rowsOf(enteredSeries)),
    }),
  ),
  comment: notes,
};
