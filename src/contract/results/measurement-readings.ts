/** The one place where the specification's measurement and our readings are turned into each other. */
import type { Entry } from '../../domain/readings/entries';
import { soilTestAmong } from '../../domain/readings/grouping';
import { propertyOf, type PropertyCode } from '../../domain/readings/properties';
import { isFound, isOrganism, type Reading, type Test } from '../../domain/readings/reading';
import { recordOf } from '../../domain/records';
import type { TypeOf } from '../toolkit';
import {
  ORGANISM_GROUPS,
  type enteredMicrobiology,
  type enteredSoilTests,
  type Measurement,
  type OrganismGroup,
  type OrganismReading,
  type SoilField,
} from './measurement';

export const SOIL_CODES: Record<SoilField, PropertyCode> = {
  ph: 'ph',
  organicMaterial: 'organicMatter',
  labileCarbon: 'labileCarbon',
};
export const SOIL_FIELDS = Object.keys(SOIL_CODES) as SoilField[];

export function inSoilField<T extends Test>(tests: readonly T[], field: SoilField): T | undefined {
  return soilTestAmong(tests, SOIL_CODES[field]);
}

function groupOf(reading: Reading): OrganismGroup | null {
  if (!isOrganism(reading) || reading.outcome === 'inconclusive') return null;
  if (!isFound(reading)) return 'notDetecteds';
  return reading.kind === 'threat' ? 'threats' : 'beneficials';
}

function asOrganism(reading: Reading): OrganismReading {
  const { test, organismType, kind, harm, cq, value, qualifier, unit, level } = reading;
  return {
    name: test,
    moType: organismType,
    possibleThreat: kind === 'threat' && (harm || true),
    cq,
    concentration: value,
    qualifier,
    umc: unit,
    interpretation: reading.interpretation || (level ?? ''),
  };
}

export function asMeasurement(
  readings: readonly Reading[],
  { texture, comment }: { texture: string; comment: string },
): Measurement {
  const amounts = readings.filter(({ outcome }) => outcome === 'amount');
  const details = recordOf(SOIL_FIELDS, (field) => inSoilField(amounts, field) ?? null);
  return {
    pCTests: {
      ...recordOf(SOIL_FIELDS, (field) => details[field]?.value ?? null),
      texture: texture || null,
      details,
    },
    microbiological: recordOf(ORGANISM_GROUPS, (group) =>
      readings.filter((reading) => groupOf(reading) === group).map(asOrganism),
    ),
    comment,
  };
}

/** The readings that a measurement has no room for, which saving one must therefore not remove. */
export function beyondMeasurement(readings: readonly Reading[]): Reading[] {
  const amounts = readings.filter(({ outcome }) => outcome === 'amount');
  const shown = SOIL_FIELDS.map((field) => inSoilField(amounts, field));
  return readings.filter((reading) => !groupOf(reading) && !shown.includes(reading));
}

interface Entered {
  pCTests?: TypeOf<typeof enteredSoilTests>;
  microbiological?: TypeOf<typeof enteredMicrobiology>;
}

/** `kindOf` says what a known organism is, for one that is listed as not detected by its name alone. */
export function asEntries(
  { pCTests, microbiological }: Entered,
  kindOf: (name: string) => Test['kind'] | undefined,
): Entry[] {
  const soil = SOIL_FIELDS.flatMap((field): Entry[] => {
    const [test, value] = [SOIL_CODES[field], pCTests?.[field]];
    const {
      unit = propertyOf(test).unit,
      method = '',
      qualifier,
    } = pCTests?.details?.[field] ?? {};
    return value === undefined ? [] : [{ test, kind: 'property', value, qualifier, unit, method }];
  });
  const organisms = ORGANISM_GROUPS.flatMap((group) =>
    (microbiological?.[group] ?? []).map(({ name, possibleThreat, ...rest }): Entry => {
      const isAbsent = group === 'notDetecteds';
      const isThreat = isAbsent
        ? (possibleThreat ?? kindOf(name) === 'threat')
        : group === 'threats';
      return {
        test: name,
        kind: isThreat ? 'threat' : 'beneficial',
        organismType: rest.moType,
        harm: typeof possibleThreat === 'string' ? possibleThreat : undefined,
        unit: rest.umc,
        outcome: isAbsent ? 'notDetected' : 'detected',
        value: rest.concentration,
        qualifier: rest.qualifier,
        cq: rest.cq,
        interpretation: rest.interpretation,
      };
    }),
  );
  return [...soil, ...organisms];
}
