import type * as calls from '../../../contract/laboratory/imports';
import type { InputOf } from '../../../contract/toolkit';
import { describerFor, mergeReadings } from '../../../domain/readings/entries';
import { rated, type CatalogueTest } from '../../../domain/readings/levels';
import type { Reading } from '../../../domain/readings/reading';
import { updateMany } from '../../platform/db/bulk';
import { idsOf } from '../../platform/db/rows';
import { revisions, samples } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import type { SampleRow } from '../../sampling/samples/status';
import { areSameValues, readingsFrom } from '../draft-readings';
import { specifiedReadings } from '../measurement';
import { isOpen, loadSheets, noteEntry, saveSheets, type Sheet } from '../sheets';

type Given = NonNullable<InputOf<typeof calls.importResults>['measurements']>[number];

export interface Imported extends Pick<Given, 'sampleId' | 'texture' | 'comment' | 'depth'> {
  readings: Reading[];
}

export function readMeasurements(given: readonly Given[], catalogue: CatalogueTest[]): Imported[] {
  const describe = describerFor(catalogue);
  return given.map((added, row) => {
    const pathOf = (index: number): string => `measurements.${row}.readings.${index}.test`;
    return {
      ...added,
      texture: added.texture ?? added.pCTests?.texture,
      readings: [
        ...specifiedReadings(added, describe),
        ...readingsFrom(added.readings ?? [], describe, pathOf),
      ],
    };
  });
}

function changeOf(sheet: Sheet | undefined, added: Imported, catalogue: CatalogueTest[]) {
  if (!sheet || !isOpen(sheet)) throw new Refusal('wrong_status');
  const { texture: oldTexture = '', comment: oldComment = '' } = sheet.revision ?? {};
  const { texture = oldTexture, comment = oldComment, depth } = added;
  const readings = mergeReadings(
    rated(sheet.readings, catalogue, sheet.sample.crop),
    added.readings,
  );
  const depthColumns = depth && { depthTopCm: depth.top, depthCm: depth.bottom };
  return {
    sheet: { ...sheet, sample: { ...sheet.sample, ...depthColumns } },
    readings,
    texture,
    comment,
    depthColumns,
    isEntry: texture !== oldTexture || !areSameValues(sheet.readings, readings),
  };
}

/** Adds to the drafts of locked samples, in the same few queries however many there are. */
export async function addMeasurements(
  context: Context,
  locked: readonly SampleRow[],
  imported: readonly Imported[],
  catalogue: CatalogueTest[],
): Promise<void> {
  if (imported.length === 0) return;
  const { db, unscoped } = context;
  const sheets = new Map((await loadSheets(db, locked)).map((sheet) => [sheet.sample.id, sheet]));
  const changes = imported.map((added) => changeOf(sheets.get(added.sampleId), added, catalogue));
  const draftIds = await saveSheets(context, changes);
  const saved = changes.map((one) => ({ ...one, id: draftIds.get(one.sheet.sample.id) ?? '' }));

  const depths = changes.flatMap(({ sheet, depthColumns }) =>
    depthColumns ? { id: sheet.sample.id, ...depthColumns } : [],
  );
  await updateMany(unscoped, samples, depths);
  const texts = saved.map(({ id, texture, comment }) => ({ id, texture, comment }));
  await updateMany(unscoped, revisions, texts);
  await noteEntry(context, idsOf(saved.filter(({ isEntry }) => isEntry)));
}
