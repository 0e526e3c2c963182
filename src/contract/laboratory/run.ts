/** The parts of a run, as they are sent in and shown. */
import { OUTCOMES, QUALIFIERS } from '../../domain/readings/reading';
import { DECISIONS, FLAGS } from '../../domain/runs/flags';
import { MAX_WELLS, WELL_KINDS, type PlateSize } from '../../domain/runs/wells';
import { SAMPLE_STATUSES } from '../../domain/sample-status';
import { MAX_CQ } from '../results/entry';
import {
  anyNumber,
  anyText,
  choice,
  flag,
  id,
  instant,
  leaf,
  link,
  list,
  nullable,
  number,
  revision,
  shape,
  text,
  withRule,
  type Of,
  type TypeOf,
} from '../toolkit';

export const plateSize: Of<PlateSize> = leaf({ type: 'integer', enum: [96, 384] }, (value) =>
  value === 96 || value === 384 ? null : { reason: 'not_allowed' },
);

export const assayName = text(250, { min: 0 });
const wellName = text(250, { min: 0 });
export const position = text(20);
const copies = number(1e-9, 1e15);

export const plannedWellFields = {
  position,
  target: assayName,
  kind: choice(WELL_KINDS),
  name: wellName,
  /** A standard's copies per reaction. */
  quantity: nullable(copies),
};

const well = shape({
  ...plannedWellFields,
  /** Null when it did not amplify. */
  cq: nullable(number(0.001, MAX_CQ)),
  isInconclusive: flag,
  /** An amount per mass of sample that the file itself gives. */
  reported: nullable(
    shape({
      value: number(0, 1e15),
      qualifier: nullable(choice(QUALIFIERS)),
      unit: text(30, { min: 0 }),
    }),
  ),
  /** Why it does not count, or empty if the instrument's file omitted it. */
  leftOut: nullable(text(1000, { min: 0, verbatim: true })),
});
export const wells = list(well, { min: 1, max: MAX_WELLS });

const mass = number(0.0001, 10_000);
const volume = number(0.01, 1_000_000);
const dilution = number(1, 1_000_000);

/** Grams of sample, microlitres of extract, microlitres of that in a reaction, and its dilution. */
export const preparation = withRule(
  shape({ mass, elution: volume, template: volume, dilution }),
  ({ elution, template, dilution: times }) => ({
    template:
      template > elution * times ? { reason: 'too_large', max: elution * times } : undefined,
  }),
);

export const memberFields = {
  name: wellName,
  sampleId: nullable(id),
  /** Where they differ from the run's. */
  mass: nullable(mass),
  dilution: nullable(dilution),
};

/** What an assay is for. With no organism, and unless it is the internal control, it is left out. */
export const targetChoice = shape({
  name: assayName,
  organism: text(200, { min: 0 }),
  isInternal: flag,
  /** If the run has no standards for it, it takes the curve that is kept for its organism. */
  usesKeptCurve: flag,
});
export type TargetChoice = TypeOf<typeof targetChoice>;

export const runLimits = withRule(
  shape({
    minEfficiency: number(0, 100),
    maxEfficiency: number(0, 180),
    minR2: number(0, 1),
    minLevels: number(2, 12, { whole: true }),
    maxSpread: number(0.01, 20),
  }),
  ({ minEfficiency, maxEfficiency }) => ({
    maxEfficiency: maxEfficiency < minEfficiency ? 'below_low' : undefined,
  }),
);

export const curveFields = {
  slope: anyNumber,
  intercept: anyNumber,
  r2: anyNumber,
  /** In percent. */
  efficiency: anyNumber,
  levels: anyNumber,
  least: anyNumber,
  most: anyNumber,
};

/** A run's flags on one reading, and what a manager has decided about them. */
const holdFields = {
  runId: id,
  run: anyText,
  test: anyText,
  flags: list(choice(FLAGS)),
  decision: nullable(choice(DECISIONS)),
  reason: anyText,
};
export const hold = shape(holdFields);
export type Hold = TypeOf<typeof hold>;

const runValue = shape({
  outcome: choice(OUTCOMES),
  value: nullable(anyNumber),
  qualifier: nullable(choice(QUALIFIERS)),
  cq: nullable(anyNumber),
  unit: anyText,
});

export const run = shape({
  _id: id,
  laboratoryId: id,
  name: anyText,
  revision,
  size: nullable(plateSize),
  createdAt: instant,
  /** Null while it is only a layout. */
  importedAt: nullable(instant),
  file: nullable(shape({ name: anyText, url: link })),
  limits: runLimits,
  preparation: nullable(preparation),
  wells: list(well),
  targets: list(targetChoice),
  members: list(
    shape({
      ...memberFields,
      sample: nullable(
        shape({
          name: anyText,
          client: anyText,
          kit: anyText,
          folio: anyText,
          status: choice(SAMPLE_STATUSES),
        }),
      ),
    }),
  ),
  curves: list(shape({ target: anyText, isKept: flag, ...curveFields })),
  /** `sample` is a name on the plate, or null for a flag on the whole target. */
  flags: list(shape({ kind: choice(FLAGS), target: anyText, sample: nullable(anyText) })),
  /** One for each name on the plate and target, whether or not that name has a sample. */
  findings: list(
    shape({
      name: anyText,
      target: anyText,
      /** Copies per reaction. */
      quantity: nullable(anyNumber),
      value: runValue,
      flags: list(choice(FLAGS)),
    }),
  ),
  /** What it has given its samples. */
  results: list(
    shape({
      ...holdFields,
      sampleId: id,
      value: nullable(runValue),
      /** False once a later run has tested the same. */
      isStanding: flag,
      /** What it said when the result that is now in force was published from it. */
      published: nullable(runValue),
    }),
  ),
});
export type Run = TypeOf<typeof run>;
