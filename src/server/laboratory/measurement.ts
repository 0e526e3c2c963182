import { eq } from 'drizzle-orm';
import type { InputOf } from '../../contract/toolkit';
import type { Organism } from '../../contract/laboratory/catalogue';
import type * as calls from '../../contract/laboratory/laboratory';
import { levelIn, ORGANISM_GROUPS, SOIL_TEST_LIMITS, SOIL_TESTS } from '../../domain/results';
import { fold } from '../../domain/text';
import { find, insertAll, updateRow } from '../platform/db/rows';
import { organismReadings, revisions, samples, soilReadings } from '../platform/db/schema';
import type { Context, Handler } from '../platform/http/handler';
import { loadSample } from '../sampling/samples/queries';
import type { SampleRow } from '../sampling/samples/status';
import { organismsOf, soilRangesOf, type SoilRange } from './catalogue';
import { openDraft } from './drafts';

type Input = InputOf<typeof calls.saveMeasurement>;
type SoilRow = typeof soilReadings.$inferInsert;
type OrganismRow = typeof organismReadings.$inferInsert;

function soilRows(revisionId: string, { pCTests }: Input, ranges: SoilRange[]): SoilRow[] {
  return SOIL_TESTS.flatMap((test) => {
    const value = pCTests?.[test];
    if (value === undefined) return [];
    const usualUnit = SOIL_TEST_LIMITS[test].unit;
    const { qualifier, method, unit = usualUnit } = pCTests?.details?.[test] ?? {};
    const range = ranges.find((own) => own.test === test);
    // A range is in the test's usual unit, and says nothing about a value in another.
    const level = range && unit === usualUnit ? levelIn(range, value, qualifier) : null;
    return { revisionId, test, value, qualifier, method, unit, level };
  });
}

/** What was not entered is filled in from the laboratory's catalogue. */
function organismRows(revisionId: string, input: Input, catalogue: Organism[]): OrganismRow[] {
  const known = new Map(catalogue.map((organism) => [fold(organism.name), organism]));
  const entered = ORGANISM_GROUPS.flatMap((group) =>
    (input.microbiological?.[group] ?? []).map((reading) => ({ ...reading, group })),
  );
  return entered.map(({ group, name, possibleThreat, ...reading }, position) => {
    const listed = known.get(fold(name));
    const unit = reading.umc ?? listed?.unit ?? '';
    const identity = {
      revisionId,
      position,
      group,
      name,
      unit,
      moType: reading.moType ?? listed?.moType,
      harm: typeof possibleThreat === 'string' ? possibleThreat : listed?.harm,
    };
    if (group === 'notDetecteds') {
      return { ...identity, isThreat: Boolean(possibleThreat ?? listed?.isThreat) };
    }
    const { cq, concentration, qualifier } = reading;
    const ranged = listed && concentration !== undefined && unit === listed.unit;
    const level = ranged ? levelIn(listed, concentration, qualifier) : null;
    const interpretation = reading.interpretation ?? level ?? '';
    return {
      ...identity,
      isThreat: group === 'threats',
      cq,
      concentration,
      qualifier,
      interpretation,
    };
  });
}

/** Replaces a locked sample's draft, and gives its count of saves. */
export async function writeMeasurement(
  context: Context,
  sample: SampleRow,
  input: Input,
): Promise<number> {
  const { db } = context;
  const { id, saves } = await openDraft(context, sample, 'measure', input.saves);
  const ranges = await soilRangesOf(db, sample.laboratoryId);
  const catalogue = await organismsOf(db, sample.laboratoryId);

  await updateRow(db, revisions, id, {
    texture: input.pCTests?.texture ?? '',
    comment: input.comment ?? '',
  });
  await db.delete(soilReadings).where(eq(soilReadings.revisionId, id));
  await db.delete(organismReadings).where(eq(organismReadings.revisionId, id));
  await insertAll(db, soilReadings, soilRows(id, input, ranges));
  await insertAll(db, organismReadings, organismRows(id, input, catalogue));
  return saves;
}

export const saveMeasurement: Handler<typeof calls.saveMeasurement> = async (context) => {
  const { db, input } = context;
  const sample = await find(db, samples, input.sampleId, { lock: true });
  const saves = await writeMeasurement(context, sample, input);
  return { sample: await loadSample(db, sample.id), saves };
};
