import type { ImportedValuation } from '../../../src/contract/laboratory/imports';
import { groupBy } from '../../../src/domain/group';
import type { AssayKind } from '../../../src/domain/results';
import { fold } from '../../../src/domain/text';
import { AIA_TYPES } from '../../../src/domain/valuation';
import type { SampleResult, StrainTest } from '../../../src/formats/results/model';

/** The rows of each strain, in the order first met. */
function byStrain<Row extends StrainTest>(rows: Row[]): { name: string; rows: Row[] }[] {
  const strains = groupBy(rows, ({ strain }) => fold(strain));
  return [...strains.values()].map((own) => ({ name: own[0]?.strain ?? '', rows: own }));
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
