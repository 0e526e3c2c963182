import type * as calls from '../../../contract/laboratory/batches';
import { describerFor, type Describe } from '../../../domain/readings/entries';
import { entryKey } from '../../../domain/readings/identity';
import type { Reading } from '../../../domain/readings/reading';
import type { Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { testsOf } from '../catalogue/tests';
import { areSameValues, readingsFrom } from '../draft-readings';
import { isOpen, loadSheets, lockSamples, noteEntry, saveSheets } from '../sheets';
import type { SheetChange } from '../sheets';

/** A cell shows an amount and not its Cq, so typing another amount leaves the Cq. */
function withTyped(held: readonly Reading[], typed: readonly Reading[]): Reading[] {
  const merged = new Map(held.map((reading) => [entryKey(reading), reading]));
  for (const reading of typed) {
    const old = merged.get(entryKey(reading));
    const cq = reading.cq ?? (reading.outcome === 'amount' ? (old?.cq ?? null) : null);
    merged.set(entryKey(reading), { ...reading, cq });
  }
  return [...merged.values()];
}

export const saveBatch: Handler<typeof calls.saveBatch> = async (context) => {
  const { db, input } = context;
  const ids = input.samples.map(({ sampleId }) => sampleId);
  const sheets = await loadSheets(db, await lockSamples(db, ids));
  const bySample = new Map(sheets.map((sheet) => [sheet.sample.id, sheet]));
  const describers = new Map<string | null, Describe>();

  const changes: SheetChange[] = [];
  for (const [row, { sampleId, saves, readings, removed = [] }] of input.samples.entries()) {
    const sheet = bySample.get(sampleId);
    if (!sheet || !isOpen(sheet)) throw new Refusal('wrong_status');
    if (saves !== undefined && saves !== (sheet.revision?.saves ?? 0))
      throw new Refusal('edit_conflict');
    const { laboratoryId } = sheet.sample;
    const describe = describers.get(laboratoryId) ?? describerFor(await testsOf(db, laboratoryId));
    describers.set(laboratoryId, describe);

    const typed = readingsFrom(readings, describe, (at) => `samples.${row}.readings.${at}.test`);
    const gone = new Set(removed.map(entryKey));
    const kept = sheet.readings.filter((reading) => !gone.has(entryKey(reading)));
    const next = withTyped(kept, typed);
    if (!areSameValues(sheet.readings, next)) changes.push({ sheet, readings: next });
  }
  await noteEntry(context, [...(await saveSheets(context, changes)).values()]);
  return { saved: changes.length };
};
