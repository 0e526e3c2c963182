import type { ImportedMeasurement, ImportedValuation } from '../../../contract/laboratory/imports';
import type { Measurement } from '../../../contract/results/measurement';
import type { Valuation } from '../../../contract/results/valuation';
import { ORGANISM_GROUPS, SOIL_TESTS, type AssayKind } from '../../../domain/results';
import { fold } from '../../../domain/text';
import { platesOf } from '../../../domain/valuation';

interface Named {
  name: string;
  /** Tells apart two AIA curves of one name, as controls often are. */
  mo?: string;
}

const namesakeIn = <Row extends Named>(
  rows: readonly Row[] | undefined,
  { name, mo }: Named,
): Row | undefined => rows?.find((row) => fold(row.name) === fold(name) && row.mo === mo);

/** The old rows in their order, each changed by its namesake, and then the new ones. */
function mergeByName<Old extends Named, New extends Named>(
  old: readonly Old[],
  added: readonly New[] = [],
  change: (old: Old, added: New) => object,
): object[] {
  const kept = old.map((row) => {
    const namesake = namesakeIn(added, row);
    return namesake ? change(row, namesake) : row;
  });
  return [...kept, ...added.filter((row) => !namesakeIn(old, row))];
}

/** A soil sheet and a plate each bring a part. A value replaces the old one whole, `<` and all. */
export function mergeMeasurement(draft: Measurement, added: ImportedMeasurement): object {
  const sourceOf = (test: (typeof SOIL_TESTS)[number]) =>
    (added.pCTests?.[test] === undefined ? draft : added).pCTests;
  const retested = ORGANISM_GROUPS.flatMap((group) => added.microbiological?.[group] ?? []);
  const groups = ORGANISM_GROUPS.map((group) => [
    group,
    [
      ...draft.microbiological[group].filter((reading) => !namesakeIn(retested, reading)),
      ...(added.microbiological?.[group] ?? []),
    ],
  ]);
  return {
    sampleId: added.sampleId,
    pCTests: {
      ...Object.fromEntries(SOIL_TESTS.map((test) => [test, sourceOf(test)?.[test]])),
      texture: added.pCTests?.texture ?? draft.pCTests.texture,
      details: Object.fromEntries(
        SOIL_TESTS.map((test) => [test, sourceOf(test)?.details?.[test]]),
      ),
    },
    microbiological: Object.fromEntries(groups) as object,
    comment: added.comment ?? draft.comment,
  };
}

/** A file holds no photos, so those of the draft stay with their strains. */
export function mergeValuation(draft: Valuation, added: ImportedValuation): object {
  function plates(kind: AssayKind): object[] {
    const given = platesOf(added, kind);
    // A test has one control, which is then the file's.
    const old = platesOf(draft, kind).filter(
      (plate) => !plate.isControl || given.length === 0 || namesakeIn(given, plate),
    );
    return mergeByName(old, given, ({ img }, plate) => ({ ...plate, img: plate.img ?? img }));
  }
  return {
    sampleId: added.sampleId,
    regionalized: mergeByName(
      draft.regionalized,
      added.regionalized,
      (isolate, { confrontations }) => ({
        ...isolate,
        confrontations: mergeByName(isolate.confrontations, confrontations, ({ image }, duel) => ({
          ...duel,
          image: duel.image ?? image,
        })),
      }),
    ),
    nutritionTests: { phosphorus: plates('phosphorus'), potasium: plates('potasium') },
    biostimulationTests: {
      siderophores: plates('siderophores'),
      cellulolytic: plates('cellulolytic'),
      AIA: mergeByName(
        draft.biostimulationTests.AIA,
        added.biostimulationTests?.AIA,
        (_old, curve) => curve,
      ),
    },
    comment: added.comment ?? draft.comment,
  };
}
