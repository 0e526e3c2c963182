import type { Fix, Unsent } from '../../../src/client/persistence';
import { createPointArea, setAreaTargets } from '../../../src/contract/farms/area-changes';
import { createArea, type Area } from '../../../src/contract/farms/areas';
import { saveCropCycle } from '../../../src/contract/farms/crop-cycles';
import { fieldsOf } from '../../../src/contract/farms/cycle-fields';
import { createLogEntry, updateLogEntry } from '../../../src/contract/farms/logbook';
import { registerSample } from '../../../src/contract/sampling/registration';
import { finishSampling } from '../../../src/contract/sampling/sampling';
import type { Call, InputOf } from '../../../src/contract/toolkit';
import { currentCycle } from '../../../src/domain/crop-cycles';
import { contains } from '../../../src/domain/geometry/boundary';
import { asGiven } from '../../../src/domain/geometry/edited-outline';
import { newId } from '../../../src/domain/ids';
import { inputFor, isFinishedByAnother, type Bagging } from './kinds';

export interface FixDialogProps {
  item: Unsent;
  onFix: (fix: Fix) => void;
  onClose: () => void;
}

/**
 * The item with some of its input changed. Name its call as `C`, so that the keys are checked.
 * A refused sample's id may since have gone to a later one of its area. Its kit keeps it from doubling.
 */
export function changed<C extends Call = never>(item: Unsent, changes?: Partial<InputOf<C>>): Fix {
  const id = inputFor(finishSampling, item) && {
    _id: newId(),
    ...(isFinishedByAnother(item) && { sampleId: undefined }),
  };
  return { input: { ...item.input, ...id, ...changes } };
}

/** The photo of the old label stays, as evidence of what was scanned in the field. */
export function withKit(item: Unsent, folio: string): Fix {
  const [first, ...others] = inputFor(registerSample, item)?.samplePhotos ?? [];
  if (!first) return changed<Bagging>(item, { folio });
  return changed<typeof registerSample>(item, { samplePhotos: [{ ...first, folio }, ...others] });
}

/** Draws a deleted area again, under its old id and with its plan and crop, as this device last knew it. */
export function withAreaRestored(item: Unsent, area: Area): Fix {
  const { _id, client, name, polygon, location, landUse, targetLocations } = area;
  const cycle = currentCycle(area);
  const before = [
    polygon.length > 0
      ? { path: createArea.path, input: { _id, client, name, ...asGiven(area) } }
      : { path: createPointArea.path, input: { _id, client, name, location } },
    ...(targetLocations.length > 0
      ? [{ path: setAreaTargets.path, input: { id: _id, targetLocations } }]
      : []),
    ...(landUse
      ? [
          {
            path: saveCropCycle.path,
            input: { area: _id, landUse, _id: cycle?._id, ...(cycle && fieldsOf(cycle)) },
          },
        ]
      : []),
  ];
  return { ...changed<typeof finishSampling>(item, { sampleId: undefined }), before };
}

/** Lets an outline, a plan or a name replace someone else's. A plan keeps its points inside the present outline. */
export function overTheirChange(item: Unsent, area: Area): Fix {
  const points = inputFor(setAreaTargets, item)?.targetLocations;
  const targetLocations = points?.filter((at) => contains(area, at));
  return changed<typeof setAreaTargets>(item, { base: undefined, targetLocations });
}

/** Null for an item that makes no sense in another area. */
export function mover(item: Unsent): ((areaId: string) => Fix) | null {
  if (inputFor(finishSampling, item))
    return (areaId) =>
      changed<typeof finishSampling>(item, { areaId, cropCycleId: undefined, sampleId: undefined });
  const isEntry = inputFor(createLogEntry, item) ?? inputFor(updateLogEntry, item);
  return isEntry ? (soilArea) => changed<typeof updateLogEntry>(item, { soilArea }) : null;
}

/** Keeps an edit beside the entry that someone else has changed or deleted. */
export function asNewEntry(item: Unsent, isDeleted: boolean): Fix {
  // A deleted entry takes its photos with it, so only those on this device can be kept.
  const photographicEvidence = inputFor(updateLogEntry, item)?.photographicEvidence?.filter(
    ({ img }) => !isDeleted || item.photoIds.some((id) => img.endsWith(id)),
  );
  return {
    ...changed<typeof createLogEntry>(item, {
      _id: newId(),
      organizationId: item.clientId ?? undefined,
      photographicEvidence,
    }),
    path: createLogEntry.path,
  };
}
