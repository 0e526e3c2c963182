import type {
  ImportedMeasurement,
  ImportedValuation,
} from '../../../src/contract/laboratory/imports';
import type { AssayKind } from '../../../src/domain/results';
import type { OrganismGroup } from '../../../src/contract/results/measurement';
import { SOIL_TESTS } from '../../../src/formats/results/soil-tests';
import { fold } from '../../../src/domain/text';
import { AIA_TYPES } from '../../../src/domain/valuation';
import type { SampleResult, StrainTest } from '../../../src/formats/results/model';
import type { Finding } from './findings';

function groupOf({ detected, organism }: Finding): OrganismGroup {
  if (detected === 0) return 'notDetecteds';
  return organism.isThreat ? 'threats' : 'beneficials';
}

export function measurementOf(
  sampleId: string,
  { soil, texture, comment }: SampleResult,
  findings: Finding[],
): ImportedMeasurement {
  const inGroup = (group: OrganismGroup) =>
    findings
      .filter((finding) => groupOf(finding) === group)
      .map(({ organism: { name }, cq, concentration, qualifier, unit }) => ({
        name,
        cq,
        concentration,
        qualifier,
        umc: unit,
      }));
  return {
    sampleId,
    pCTests: {
      ...Object.fromEntries(SOIL_TESTS.map((test) => [test, soil[test]?.value])),
      texture,
      details: Object.fromEntries(SOIL_TESTS.map((test) => [test, soil[test]])),
    },
    microbiological: {
      threats: inGroup('threats'),
      beneficials: inGroup('beneficials'),
      notDetecteds: inGroup('notDetecteds'),
    },
    comment,
  };
}

/** The rows of each strain, in the order first met. */
function byStrain<Row extends StrainTest>(rows: Row[]): { name: string; rows: Row[] }[] {
  const strains = new Map<string, { name: string; rows: Row[] }>();
  for (const row of rows) {
    const strain = strains.get(fold(row.strain)) ?? { name: row.strain, rows: [] };
    strains.set(fold(row.strain), strain);
    strain.rows.push(row);
  }
  return [...strains.values()];
}

export function valuationOf(sampleId: string, { tests, comment }: SampleResult): ImportedValuation {
  const plates = (kind: AssayKind) =>
    tests
      .filter((test) => test.kind === kind)
      .map(({ strain, value, isControl }) => ({
        name: strain,
        solubilization: value ?? undefined,
        isControl,
      }));
  const regionalized = byStrain(tests.filter((test) => test.kind === 'confrontation')).map(
    ({ name, rows }) => ({
      name,
      confrontations: rows
        .filter(({ antagonist }) => antagonist)
        .map(({ antagonist, value, bioControl }) => ({
          name: antagonist,
          percentage: value ?? undefined,
          bioControl,
        })),
    }),
  );
  // A control is often named the same for bacteria and for fungi.
  const AIA = AIA_TYPES.flatMap((mo) =>
    byStrain(tests.filter((test) => test.kind === 'aia').filter(({ type }) => type === mo)).map(
      ({ name, rows }) => ({
        name,
        mo,
        isControl: rows.some(({ isControl }) => isControl),
        dataChart: { data: rows.map(({ hours, value }) => ({ time: hours, ppm: value })) },
      }),
    ),
  );
  return {
    sampleId,
    regionalized,
    nutritionTests: { phosphorus: plates('phosphorus'), potasium: plates('potasium') },
    biostimulationTests: {
      siderophores: plates('siderophores'),
      cellulolytic: plates('cellulolytic'),
      AIA,
    },
    comment,
  };
}
