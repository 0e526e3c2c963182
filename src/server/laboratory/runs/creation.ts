import type * as calls from '../../../contract/laboratory/runs';
import { fileIdOf, fileReference, MAX_UPLOAD_BYTES } from '../../../domain/files';
import { newId } from '../../../domain/ids';
import type { RunTarget } from '../../../domain/runs/amounts';
import { wellsOfRun } from '../../../domain/runs/filling';
import { USUAL_LIMITS } from '../../../domain/runs/flags';
import {
  lacksQuantity,
  placeOf,
  plainPosition,
  positionAt,
  problemWith,
  sizeFor,
  targetsIn,
  UNREAD,
  wellTwice,
  type Well,
} from '../../../domain/runs/wells';
import { fold } from '../../../domain/text';
import { changeRow, find, insertRow } from '../../platform/db/rows';
import { files, runs } from '../../platform/db/schema';
import { storeBytes } from '../../platform/files/upload';
import type { Handler, PreparedHandler } from '../../platform/http/handler';
import { bytesOf } from '../../platform/http/received-file';
import { Refusal } from '../../platform/http/refusal';
import { rememberMapping } from '../import/mappings';
import { findLaboratory } from '../laboratory';
import { membersFrom, organismsOf, refusalFor, refuse, targetsFrom } from './checks';
import { fingerprintOf, refuseRepeat } from './repeats';
import { renewResults, type RunRow } from './results';

export const planRun: Handler<typeof calls.planRun> = async (context) => {
  const { db, input, caller, now } = context;
  const { id: laboratoryId, runLimits } = await findLaboratory(context, input.laboratoryId);
  const wells = input.wells.map((well, index): Well => {
    const place = placeOf(plainPosition(well.position), input.size);
    if (!place) throw Refusal.ofField(`wells.${index}.position`, 'not_allowed');
    if (well.kind === 'sample' && !well.name)
      throw Refusal.ofField(`wells.${index}.name`, 'required');
    return { ...well, ...UNREAD, position: positionAt(...place) };
  });
  refuse(wellTwice(wells));
  const unknown = wells.filter(({ kind, quantity }) => kind === 'standard' && !quantity);
  refuse(problemWith('standard_without_quantity', unknown));

  const choices = targetsIn(wells).map((name) => ({
    name,
    organism: name,
    isInternal: false,
    usesKeptCurve: false,
  }));
  const run = {
    id: input._id ?? newId(),
    laboratoryId,
    name: input.name,
    size: input.size,
    wells,
    targets: targetsFrom(wells, choices, await organismsOf(db, laboratoryId)),
    members: await membersFrom(db, { laboratoryId, wells, members: [] }, input.members),
    preparation: input.preparation,
    limits: runLimits ?? USUAL_LIMITS,
  };
  await db.insert(runs).values({ ...run, createdBy: caller.userId, createdAt: now });
  return { runId: run.id };
};

export const uploadRunFile: PreparedHandler<typeof calls.uploadRunFile> = {
  async prepare(context) {
    const { file, name } = context.input;
    if (file.size > MAX_UPLOAD_BYTES) throw new Refusal('too_large');
    const addFile = await storeBytes(context, await bytesOf(file));

    return async (writing) => {
      const id = newId();
      // Whatever it holds, a browser will save it and never show it.
      await addFile(writing, { id, name, contentType: 'application/octet-stream' });
      return { file: fileReference(id) };
    };
  },
};

function checkTargets(wells: Well[], targets: RunTarget[], layout: RunRow | null): void {
  const wellsOf = (some: RunTarget[]): Well[] =>
    wells.filter(({ target }) => some.some(({ name }) => fold(name) === fold(target)));
  const read = targets.filter(({ test }) => test);
  const unplanned = read.filter(
    ({ test }) => layout?.targets.every((planned) => planned.test?.test !== test?.test) ?? false,
  );
  refuse(problemWith('other_plate', wellsOf(unplanned)));
  refuse(problemWith('standard_without_quantity', wellsOf(read).filter(lacksQuantity)));
}

export const importRun: Handler<typeof calls.importRun> = async (context) => {
  const { db, input, caller, now } = context;
  const layout = input.runId ? await find(db, runs, input.runId, { lock: true }) : null;
  // Locked, so that two imports of one file take turns.
  const laboratory = await findLaboratory(context, input.laboratoryId ?? layout?.laboratoryId, {
    lock: true,
  });
  const laboratoryId = laboratory.id;
  if (layout && layout.laboratoryId !== laboratoryId) throw new Refusal('not_found');
  if (layout?.importedAt) throw new Refusal('already_imported');
  const file = input.file ? await find(db, files, fileIdOf(input.file) ?? '') : null;

  const given = input.wells.map((well) => ({
    ...well,
    position: plainPosition(well.position),
    // A reason for leaving a well out is a manager's to give.
    leftOut: well.leftOut === null ? null : '',
  }));
  const wells = wellsOfRun(given, layout?.size ? { size: layout.size, wells: layout.wells } : null);
  if (!Array.isArray(wells)) throw refusalFor(wells);
  const targets = targetsFrom(wells, input.targets, await organismsOf(db, laboratoryId));
  checkTargets(wells, targets, layout);
  const planned = layout?.members ?? [];
  const members = await membersFrom(db, { laboratoryId, wells, members: planned }, [
    ...(input.members ?? []),
    ...planned,
  ]);
  await refuseRepeat(db, { laboratoryId, wells, members });

  const read = {
    ...{ name: input.name, wells, targets, members, fingerprint: fingerprintOf(wells) },
    size: layout?.size ?? sizeFor(wells),
    preparation: input.preparation ?? layout?.preparation ?? null,
    limits: laboratory.runLimits ?? USUAL_LIMITS,
    fileId: file?.id,
    revision: (layout?.revision ?? 0) + 1,
    importedAt: now,
  };
  const made = { laboratoryId, createdBy: caller.userId, createdAt: now };
  const run = layout
    ? await changeRow(db, runs, layout.id, read)
    : await insertRow(db, runs, { ...read, ...made });
  await renewResults(context, run, { isEntry: true });
  if (input.mapping) await rememberMapping(db, laboratoryId, input.mapping);
  return { runId: run.id };
};
