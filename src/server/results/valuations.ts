import { inArray } from 'drizzle-orm';
import type { Isolate, Plate, Valuation } from '../../contract/results/valuation';
import { ASSAY_KINDS, type AssayKind } from '../../domain/results';
import { platesOf, withoutControls } from '../../domain/valuation';
import type { Queries } from '../platform/db/database';
import { idsOf, type Row } from '../platform/db/rows';
import { groupBy } from '../../domain/group';
import { aiaSeries, assays, confrontations, isolates, type revisions } from '../platform/db/schema';
import { linkTo } from '../platform/files/references';

type Revision = Row<typeof revisions>;

/** A verdict that was given as a flag is stored as its word, and goes back out as a flag. */
const FLAGS = new Map([
  ['true', true],
  ['false', false],
]);

async function loadIsolates(
  db: Queries,
  revisionIds: string[],
): Promise<(Isolate & { revisionId: string })[]> {
  const rows = await db
    .select()
    .from(isolates)
    .where(inArray(isolates.revisionId, revisionIds))
    .orderBy(isolates.position);
  const ids = idsOf(rows);
  const duelRows = await db
    .select()
    .from(confrontations)
    .where(inArray(confrontations.isolateId, ids))
    .orderBy(confrontations.position);
  const duels = groupBy(duelRows, (row) => row.isolateId);
  return rows.map(({ id, revisionId, name, imageId }) => ({
    revisionId,
    name,
    image: linkTo(imageId),
    confrontations: (duels.get(id) ?? []).map((duel) => ({
      name: duel.name,
      image: linkTo(duel.imageId),
      percentage: duel.inhibition,
      bioControl: FLAGS.get(duel.bioControl) ?? duel.bioControl,
    })),
  }));
}

/** Reads the values of many revisions in four queries, and returns a way to look each one up. */
export async function loadValuations(
  db: Queries,
  wanted: readonly Revision[],
): Promise<(revision: Revision) => Valuation> {
  const ids = idsOf(wanted);
  const plateRows = await db
    .select()
    .from(assays)
    .where(inArray(assays.revisionId, ids))
    .orderBy(assays.position);
  const curveRows = await db
    .select()
    .from(aiaSeries)
    .where(inArray(aiaSeries.revisionId, ids))
    .orderBy(aiaSeries.position);
  const found = groupBy(await loadIsolates(db, ids), (row) => row.revisionId);
  const plates = groupBy(plateRows, (row) => `${row.revisionId} ${row.kind}`);
  const curves = groupBy(curveRows, (row) => row.revisionId);

  return ({ id, comment }) => {
    const of = (kind: AssayKind): Plate[] =>
      (plates.get(`${id} ${kind}`) ?? []).map(({ name, isControl, value, imageId }) => ({
        name,
        isControl,
        solubilization: value,
        img: linkTo(imageId),
      }));
    const AIA = (curves.get(id) ?? []).map(({ name, isControl, moType, points }) => ({
      name,
      isControl,
      mo: moType,
      dataChart: { data: points },
    }));
    return {
      regionalized: found.get(id) ?? [],
      nutritionTests: { phosphorus: of('phosphorus'), potasium: of('potasium') },
      biostimulationTests: {
        siderophores: of('siderophores'),
        cellulolytic: of('cellulolytic'),
        AIA,
      },
      comment,
    };
  };
}

/** Controls alone would show the grower nothing. A comment can say that nothing grew. */
export function isBlankValuation(valuation: Valuation): boolean {
  const tests = [
    ...ASSAY_KINDS.flatMap((kind) => platesOf(valuation, kind)),
    ...valuation.biostimulationTests.AIA,
  ];
  return valuation.regionalized.length + withoutControls(tests).length === 0 && !valuation.comment;
}
