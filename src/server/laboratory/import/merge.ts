import type { ImportedValuation } from '../../../contract/laboratory/imports';
import type { Valuation } from '../../../contract/results/valuation';
import type { AssayKind } from '../../../domain/results';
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
        (old, curve) => {
          const byHour = [...old.dataChart.data, ...curve.dataChart.data].map(
            (point) => [point.time, point] as const,
          );
          const data = [...new Map(byHour).values()].sort((a, b) => a.time - b.time);
          return { ...curve, dataChart: { data } };
        },
      ),
    },
    comment: added.comment ?? draft.comment,
  };
}
