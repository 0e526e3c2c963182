import type * as calls from '../../contract/laboratory/laboratory';
import { asEntries, beyondMeasurement } from '../../contract/results/measurement-readings';
import type { Depth } from '../../domain/readings/depth';
import { describerFor, type Describe } from '../../domain/readings/entries';
import { entryKey } from '../../domain/readings/identity';
import { rated, type CatalogueTest } from '../../domain/readings/levels';
import type { Reading } from '../../domain/readings/reading';
import { find, updateRow } from '../platform/db/rows';
import { revisions, samples } from '../platform/db/schema';
import type { Context, Handler } from '../platform/http/handler';
import { loadSample } from '../sampling/samples/queries';
import type { SampleRow } from '../sampling/samples/status';
import { testsOf } from './catalogue/tests';
import { areSameValues, readingsFrom, readingsIn, replaceReadings } from './draft-readings';
import { openDraft, type Revision } from './drafts';
import { noteEntry } from './sheets';

interface DraftValues {
  readings: readonly Reading[];
  texture?: string;
  comment?: string;
  depth?: Depth;
}

/** Replaces what an open draft of a locked sample holds. */
async function writeMeasurement(
  context: Context,
  sample: SampleRow,
  draft: Revision,
  { readings, texture = '', comment = '', depth }: DraftValues,
): Promise<void> {
  const { db } = context;
  const depthColumns = depth && { depthTopCm: depth.top, depthCm: depth.bottom };
  if (depthColumns) await updateRow(db, samples, sample.id, depthColumns);
  await updateRow(db, revisions, draft.id, { texture, comment });
  const before = await readingsIn(db, sample, draft, []);
  if (texture !== draft.texture || !areSameValues(before, readings))
    await noteEntry(context, [draft.id]);
  await replaceReadings(context, [
    { sample: { ...sample, ...depthColumns }, draftId: draft.id, readings },
  ]);
}

/** The readings of a measurement that has the specification's shape. */
export function specifiedReadings(
  measurement: Parameters<typeof asEntries>[0],
  describe: Describe,
): Reading[] {
  const entries = asEntries(measurement, (test) => describe({ test })?.kind);
  return readingsFrom(entries, describe, () => 'microbiological');
}

/** That shape gives a followed level as its interpretation, and sending it back chooses nothing. */
function stillFollowing(given: Reading[], catalogue: CatalogueTest[], crop: string): Reading[] {
  const following = rated(
    given.map((reading) => ({ ...reading, interpretation: '' })),
    catalogue,
    crop,
  );
  return given.map((reading, index) =>
    reading.interpretation === following[index]?.level
      ? { ...reading, interpretation: '' }
      : reading,
  );
}

export const saveReadings: Handler<typeof calls.saveReadings> = async (context) => {
  const { db, input } = context;
  const sample = await find(db, samples, input.sampleId, { lock: true });
  const draft = await openDraft(context, sample, 'measure', input.saves);
  const describe = describerFor(await testsOf(db, sample.laboratoryId));
  const readings = readingsFrom(input.readings, describe, (index) => `readings.${index}.test`);
  await writeMeasurement(context, sample, draft, { ...input, readings });
  return { sample: await loadSample(db, sample.id), saves: draft.saves };
};

export const saveMeasurement: Handler<typeof calls.saveMeasurement> = async (context) => {
  const { db, input } = context;
  const sample = await find(db, samples, input.sampleId, { lock: true });
  const draft = await openDraft(context, sample, 'measure', input.saves);
  const catalogue = await testsOf(db, sample.laboratoryId);
  const given = stillFollowing(
    specifiedReadings(input, describerFor(catalogue)),
    catalogue,
    sample.crop,
  );
  const kept = beyondMeasurement(await readingsIn(db, sample, draft, catalogue));
  const givenKeys = new Set(given.map(entryKey));
  const readings = [...given, ...kept.filter((old) => !givenKeys.has(entryKey(old)))];
  const values = { readings, texture: input.pCTests?.texture, comment: input.comment };
  await writeMeasurement(context, sample, draft, values);
  return { sample: await loadSample(db, sample.id), saves: draft.saves };
};
