import type { Organism } from '../../../src/contract/laboratory/catalogue';
import type { Measurement, OrganismReading } from '../../../src/contract/results/measurement';
import { numberToTyped } from '../../../src/domain/numbers';
import { recordOf } from '../../../src/domain/records';
import {
  ORGANISM_GROUPS,
  SOIL_TEST_LIMITS,
  SOIL_TESTS,
  splitQualifier,
  type OrganismGroup,
  type Qualifier,
  type SoilTest,
} from '../../../src/domain/results';
import { fold } from '../../../src/domain/text';

export const OUTCOMES = ['untested', 'detected', 'absent'] as const;

export interface OrganismEntry extends Pick<
  OrganismReading,
  'name' | 'moType' | 'possibleThreat' | 'umc' | 'interpretation'
> {
  outcome: (typeof OUTCOMES)[number];
  cq: string;
  /** As typed, with its `<` or `>`. */
  concentration: string;
}

export interface SoilEntry {
  /** As typed, with its `<` or `>`. */
  value: string;
  unit: string;
  method: string;
}

export interface MeasurementValues extends Record<SoilTest, SoilEntry> {
  texture: string;
  comment: string;
  organisms: OrganismEntry[];
}

function typed(value: number | null | undefined, qualifier: Qualifier | null | undefined): string {
  return (qualifier ?? '') + numberToTyped(value);
}

type Described = Pick<Organism, 'name' | 'moType' | 'isThreat'> &
  Partial<Pick<Organism, 'harm' | 'unit'>>;

export function entryFor({ name, moType, isThreat, harm, unit = '' }: Described): OrganismEntry {
  const identity = { name, moType, possibleThreat: isThreat && (harm || true), umc: unit };
  return { ...identity, outcome: 'untested', cq: '', concentration: '', interpretation: '' };
}

/** The catalogue's organisms, threats first, with what was saved for each, and any others saved. */
function entriesOf(catalogue: readonly Organism[], saved: Measurement | null): OrganismEntry[] {
  const entries = new Map(catalogue.map((one) => [fold(one.name), entryFor(one)]));
  for (const group of ORGANISM_GROUPS) {
    for (const { cq, concentration, qualifier, ...reading } of saved?.microbiological[group] ??
      []) {
      entries.set(fold(reading.name), {
        ...reading,
        outcome: group === 'notDetecteds' ? 'absent' : 'detected',
        cq: numberToTyped(cq),
        concentration: typed(concentration, qualifier),
      });
    }
  }
  return [...entries.values()].sort(
    (a, b) => Number(!a.possibleThreat) - Number(!b.possibleThreat),
  );
}

export function valuesOf(
  catalogue: readonly Organism[],
  saved: Measurement | null,
): MeasurementValues {
  function soil(test: SoilTest): SoilEntry {
    const detail = saved?.pCTests.details[test];
    return {
      value: typed(saved?.pCTests[test], detail?.qualifier),
      unit: detail?.unit ?? SOIL_TEST_LIMITS[test].unit,
      method: detail?.method ?? '',
    };
  }
  return {
    ph: soil('ph'),
    organicMaterial: soil('organicMaterial'),
    labileCarbon: soil('labileCarbon'),
    texture: saved?.pCTests.texture ?? '',
    comment: saved?.comment ?? '',
    organisms: entriesOf(catalogue, saved),
  };
}

function groupOf({ outcome, possibleThreat }: OrganismEntry): OrganismGroup | null {
  if (outcome === 'untested') return null;
  if (outcome === 'absent') return 'notDetecteds';
  return possibleThreat ? 'threats' : 'beneficials';
}

/** Where an entry is in the call's input, so that its faults can be shown beside it. */
export function pathOf(entries: readonly OrganismEntry[], entry: OrganismEntry): string {
  const peers = entries.filter((other) => groupOf(other) === groupOf(entry));
  return `microbiological.${groupOf(entry)}.${peers.indexOf(entry)}`;
}

export function inputOf(values: MeasurementValues & { sampleId: string; saves?: number }) {
  const { sampleId, saves, comment, texture } = values;
  const inGroup = (group: OrganismGroup) =>
    values.organisms
      .filter((entry) => groupOf(entry) === group)
      .map(({ outcome, ...entry }) => {
        const { qualifier, rest } = splitQualifier(entry.concentration);
        return { ...entry, qualifier, concentration: rest };
      });
  return {
    sampleId,
    saves,
    comment,
    pCTests: {
      ...recordOf(SOIL_TESTS, (test) => splitQualifier(values[test].value).rest),
      texture,
      details: recordOf(SOIL_TESTS, (test) => {
        const { value, unit, method } = values[test];
        return { unit, method, qualifier: splitQualifier(value).qualifier };
      }),
    },
    microbiological: recordOf(ORGANISM_GROUPS, inGroup),
  };
}
