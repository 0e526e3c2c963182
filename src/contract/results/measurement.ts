/** The specification's shape of a measurement. `measurement-readings.ts` converts it. */
import { LEVELS, ORGANISM_TYPES, QUALIFIERS } from '../../domain/readings/reading';
import { fold } from '../../domain/text';
import {
  anyNumber,
  anyText,
  choice,
  leaf,
  list,
  name,
  nullable,
  number,
  optional,
  shape,
  text,
  withRule,
  type Of,
  type TypeOf,
} from '../toolkit';

export const ORGANISM_GROUPS = ['threats', 'beneficials', 'notDetecteds'] as const;
export type OrganismGroup = (typeof ORGANISM_GROUPS)[number];

const shortText = text(200, { min: 0 });

/** A yes or no or, as text, the laboratory's own words for it. */
export const flagOrText: Of<boolean | string> = leaf({ type: ['boolean', 'string'] }, (value) =>
  typeof value === 'boolean' || shortText.is(value) ? null : { reason: 'wrong_type' },
);

export const concentration = optional(number(0, 1e15));
export const unit = optional(text(30));

const organismReading = shape({
  name: anyText,
  moType: nullable(choice(ORGANISM_TYPES)),
  /** Whether the organism is a threat or, as text, the harm that it can do. */
  possibleThreat: flagOrText,
  cq: nullable(anyNumber),
  /** Null when not detected or not quantified; never 0 in their place. */
  concentration: nullable(anyNumber),
  qualifier: nullable(choice(QUALIFIERS)),
  umc: anyText,
  interpretation: anyText,
});
export type OrganismReading = TypeOf<typeof organismReading>;

const soilDetail = nullable(
  shape({
    qualifier: nullable(choice(QUALIFIERS)),
    unit: anyText,
    method: anyText,
    level: nullable(choice(LEVELS)),
  }),
);

export const measurementFields = {
  pCTests: shape({
    ph: nullable(anyNumber),
    organicMaterial: nullable(anyNumber),
    labileCarbon: nullable(anyNumber),
    texture: nullable(anyText),
    details: shape({ ph: soilDetail, organicMaterial: soilDetail, labileCarbon: soilDetail }),
  }),
  microbiological: shape({
    threats: list(organismReading),
    beneficials: list(organismReading),
    notDetecteds: list(organismReading),
  }),
  comment: anyText,
};
export type Measurement = TypeOf<ReturnType<typeof shape<typeof measurementFields>>>;

/** The largest value of each soil test that the specification names. */
export const SOIL_MAXIMA = { ph: 14, organicMaterial: 100, labileCarbon: 100_000 };
export type SoilField = keyof typeof SOIL_MAXIMA;

const soilValue = (field: SoilField): Of<number | undefined> =>
  optional(number(0, SOIL_MAXIMA[field]));

const enteredDetail = optional(
  shape({
    qualifier: optional(choice(QUALIFIERS)),
    unit,
    method: optional(text(100)),
  }),
);

export const enteredSoilTests = shape({
  ph: soilValue('ph'),
  organicMaterial: soilValue('organicMaterial'),
  labileCarbon: soilValue('labileCarbon'),
  texture: optional(text(100)),
  details: optional(
    shape({ ph: enteredDetail, organicMaterial: enteredDetail, labileCarbon: enteredDetail }),
  ),
});

const enteredOrganisms = optional(
  list(
    shape({
      name,
      moType: optional(choice(ORGANISM_TYPES)),
      possibleThreat: optional(flagOrText),
      cq: optional(number(0, 60)),
      concentration,
      qualifier: optional(choice(QUALIFIERS)),
      umc: unit,
      interpretation: optional(text(200)),
    }),
    { max: 200 },
  ),
);

export const enteredMicrobiology = withRule(
  shape({
    threats: enteredOrganisms,
    beneficials: enteredOrganisms,
    notDetecteds: enteredOrganisms,
  }),
  (groups) => {
    const seen = new Set<string>();
    const faults: Record<string, 'repeated'> = {};
    for (const group of ORGANISM_GROUPS) {
      groups[group]?.forEach((organism, index) => {
        if (seen.has(fold(organism.name))) faults[`${group}.${index}.name`] = 'repeated';
        seen.add(fold(organism.name));
      });
    }
    return faults;
  },
);
