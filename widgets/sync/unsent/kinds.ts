import type { Unsent } from '../../../src/client/persistence';
import {
  createPointArea,
  redrawArea,
  renameArea,
  setAreaTargets,
} from '../../../src/contract/farms/area-changes';
import { createArea } from '../../../src/contract/farms/areas';
import { setAreaAccess } from '../../../src/contract/farms/assignments';
import { saveCropCycle } from '../../../src/contract/farms/crop-cycles';
import type { Call, InputOf } from '../../../src/contract/toolkit';
import { createLogEntry, updateLogEntry } from '../../../src/contract/farms/logbook';
import { registerSample } from '../../../src/contract/sampling/registration';
import {
  discardSampling,
  finishSampling,
  startSampling,
} from '../../../src/contract/sampling/sampling';
import {
  endVisit,
  skipPart,
  startVisit,
  takeBag,
  undoBag,
} from '../../../src/contract/sampling/visits';
import { measureOutline, type WholeOutline } from '../../../src/domain/geometry/given-outline';
import { sampleName } from '../../../src/domain/samples';
import { isSampleTaken } from '../../../src/domain/sampling';

const KINDS = [
  [createArea, 'area'],
  [createPointArea, 'area'],
  [renameArea, 'name'],
  [redrawArea, 'outline'],
  [setAreaTargets, 'plan'],
  [setAreaAccess, 'access'],
  [saveCropCycle, 'cycle'],
  [startSampling, 'begun'],
  [discardSampling, 'abandoned'],
  [finishSampling, 'sample'],
  [registerSample, 'sample'],
  [startVisit, 'visit'],
  [takeBag, 'bag'],
  [undoBag, 'undo'],
  [skipPart, 'skip'],
  [endVisit, 'visitEnd'],
  [createLogEntry, 'entry'],
  [updateLogEntry, 'edit'],
] as const;

export function kindOf({ path }: Unsent): (typeof KINDS)[number][1] | 'other' {
  return KINDS.find(([call]) => call.path === path)?.[1] ?? 'other';
}

/** An item's input, if it is a command of this call. */
export function inputFor<C extends Call>(call: C, { path, input }: Unsent): InputOf<C> | undefined {
  return path === call.path ? input : undefined;
}

export type Bagging = typeof finishSampling | typeof takeBag;

/** A finished sample of an area: of all of it, or of one part. */
export function baggedIn(item: Unsent): InputOf<Bagging> | undefined {
  return inputFor(finishSampling, item) ?? inputFor(takeBag, item);
}

/** What people call the area or the sample that an item is about. */
export function subjectOf(item: Unsent): string {
  const named = [createArea, createPointArea, renameArea].map((call) => inputFor(call, item)?.name);
  const part = (inputFor(takeBag, item) ?? inputFor(skipPart, item))?.part;
  const place = sampleName(item.area?.name, part ? `#${part}` : '');
  return named.find(Boolean) ?? inputFor(registerSample, item)?.fieldName ?? place;
}

export function kitOf(item: Unsent): string | undefined {
  const registered = inputFor(registerSample, item)?.samplePhotos[0];
  return (baggedIn(item) ?? inputFor(undoBag, item) ?? registered)?.folio;
}

/** The outline of a new or a redrawn area. */
export function outlineOf(item: Unsent): WholeOutline | undefined {
  const redrawn = inputFor(redrawArea, item);
  const given = redrawn ? { ...redrawn, polygon: redrawn.polygons } : inputFor(createArea, item);
  return given && measureOutline(given).outline;
}

/** Two people went on with one sample, and the other finished it first. */
export function isFinishedByAnother({ path, refusal }: Unsent): boolean {
  return path === finishSampling.path && isSampleTaken(refusal?.reason);
}
