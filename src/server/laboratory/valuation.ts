import { eq } from 'drizzle-orm';
import type { ObjectOf } from '../../contract/toolkit';
import type * as calls from '../../contract/laboratory/laboratory';
import type { enteredValuationFields, Valuation } from '../../contract/results/valuation';
import { newId } from '../../domain/ids';
import { ASSAY_KINDS } from '../../domain/results';
import { controlsFirst, platesOf, withControl } from '../../domain/valuation';
import { find, insertAll, updateRow } from '../platform/db/rows';
import {
  aiaSeries,
  assays,
  confrontations,
  isolates,
  revisions,
  samples,
} from '../platform/db/schema';
import { claimFiles } from '../platform/files/references';
import type { Context, Handler } from '../platform/http/handler';
import { loadValuations } from '../results/valuations';
import { loadSample } from '../sampling/samples/queries';
import { openDraft } from './drafts';
import { noteEntry } from './sheets';

type Values = ObjectOf<typeof enteredValuationFields> | Valuation;
type Plate = NonNullable<NonNullable<Values['nutritionTests']>['phosphorus']>[number];
type Series = NonNullable<NonNullable<Values['biostimulationTests']>['AIA']>[number];

/** Replaces a draft's values. */
export async function writeValuation(
  context: Context,
  revisionId: string,
  values: Values,
): Promise<void> {
  const { db } = context;
  const found = (values.regionalized ?? []).map((isolate) => ({ ...isolate, id: newId() }));
  const duels = found.flatMap(({ id: isolateId, confrontations = [] }) =>
    confrontations.map((duel, position) => ({ ...duel, isolateId, position })),
  );
  const plates = ASSAY_KINDS.flatMap((kind) =>
    withControl(platesOf<Plate>(values, kind)).map((one, position) => ({ ...one, kind, position })),
  );
  const curves = controlsFirst<Series>(values.biostimulationTests?.AIA ?? []);
  // Claimed before the old rows go, since it is through them that a colleague's image is visible.
  const fileId = await claimFiles(context, [
    ...[...found, ...duels].map(({ image }) => image),
    ...plates.map(({ img }) => img),
  ]);

  for (const table of [isolates, assays, aiaSeries]) {
    await db.delete(table).where(eq(table.revisionId, revisionId));
  }
  const isolateRows = found.map(({ id, name, image }, position) => ({
    id,
    revisionId,
    position,
    name,
    imageId: fileId(image),
  }));
  const duelRows = duels.map(({ image, percentage, bioControl = '', ...duel }) => ({
    ...duel,
    inhibition: percentage,
    bioControl: String(bioControl),
    imageId: fileId(image),
  }));
  const plateRows = plates.map(({ img, solubilization, ...plate }) => ({
    ...plate,
    revisionId,
    value: solubilization,
    imageId: fileId(img),
  }));
  const curveRows = curves.map(({ mo, dataChart, ...curve }, position) => ({
    ...curve,
    revisionId,
    position,
    moType: mo,
    points: dataChart.data.toSorted((a, b) => a.time - b.time),
  }));
  await insertAll(db, isolates, isolateRows);
  await insertAll(db, confrontations, duelRows);
  await insertAll(db, assays, plateRows);
  await insertAll(db, aiaSeries, curveRows);
  await updateRow(db, revisions, revisionId, { comment: values.comment ?? '' });
}

export const saveValuation: Handler<typeof calls.saveValuation> = async (context) => {
  const { db, input } = context;
  const sample = await find(db, samples, input.sampleId, { lock: true });
  const draft = await openDraft(context, sample, 'valuation', input.saves);
  const held = async (): Promise<string> =>
    JSON.stringify((await loadValuations(db, [draft]))(draft));
  const before = await held();
  await writeValuation(context, draft.id, input);
  if ((await held()) !== before) await noteEntry(context, [draft.id]);
  return { sample: await loadSample(db, sample.id), saves: draft.saves };
};
