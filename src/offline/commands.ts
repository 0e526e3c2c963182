import { ApiError } from '../client/api-error';
import type { Command, Unsent } from '../client/persistence';
import {
  createPointArea,
  redrawArea,
  renameArea,
  setAreaTargets,
} from '../contract/farms/area-changes';
import { createArea } from '../contract/farms/areas';
import { setAreaAccess } from '../contract/farms/assignments';
import { saveCropCycle } from '../contract/farms/crop-cycles';
import { check, isRecord, type Call, type InputOf } from '../contract/toolkit';
import { createLogEntry, updateLogEntry } from '../contract/farms/logbook';
import { registerSample } from '../contract/sampling/registration';
import { discardSampling, finishSampling, startSampling } from '../contract/sampling/sampling';
import { endVisit, skipPart, startVisit, takeBag, undoBag } from '../contract/sampling/visits';
import { parseKitCode } from '../domain/kits';

/** What the outbox must know of a command to send it in a sound order. */
export interface CommandInfo {
  call?: Call;
  /** The area that it is about. It needs that area to exist. */
  areaId?: string;
  /** What later commands may need: the id of a record, or a word for something about one. */
  makes: string[];
  needs: string[];
  /** The codes of the kits that it uses up. */
  kits: string[];
  /** The codes of the kits that it gives back. */
  freedKits: string[];
  /** It only tells colleagues what is going on, so it is not counted, and most refusals drop it. */
  isBestEffort: boolean;
}

type Maybe = string | null | undefined | false;
type Described = Pick<Partial<CommandInfo>, 'areaId' | 'isBestEffort'> &
  Partial<Record<'makes' | 'needs' | 'kits' | 'freedKits', Maybe[]>>;
type Describe = (input: object) => Described;

function row<C extends Call>(
  call: C,
  describe: (input: InputOf<C>) => Described,
): [string, [Call, Describe]] {
  return [call.path, [call, describe as Describe]];
}

const cropOf = (areaId: string): string => `crop ${areaId}`;
const outlineOf = (areaId: string): string => `outline ${areaId}`;
const inField = (areaId: string): Described => ({ areaId, needs: [cropOf(areaId)] });

/** An edit starts from the one before it, so it needs that one. */
function edit(areaId: string | undefined, subject: string, alsoNeeds?: string): Described {
  return { areaId, makes: [subject], needs: [subject, alsoNeeds] };
}

/** Every call that is `queueable`, by its path. */
export const COMMANDS = new Map([
  row(createArea, ({ _id }) => ({ areaId: _id, makes: [_id] })),
  row(createPointArea, ({ _id }) => ({ areaId: _id, makes: [_id] })),
  row(renameArea, ({ id }) => edit(id, `name ${id}`)),
  row(redrawArea, ({ id }) => edit(id, outlineOf(id))),
  row(setAreaTargets, ({ id }) => edit(id, `plan ${id}`, outlineOf(id))),
  row(setAreaAccess, ({ id }) => ({ areaId: id })),
  row(saveCropCycle, ({ area, cropCycleId, _id }) =>
    cropCycleId
      ? edit(area, `edit ${cropCycleId}`, cropCycleId)
      : { areaId: area, makes: [_id, cropOf(area)] },
  ),
  row(startSampling, ({ areaId, _id }) => ({
    ...inField(areaId),
    makes: [_id],
    isBestEffort: true,
  })),
  row(discardSampling, ({ areaId }) => ({ ...inField(areaId), isBestEffort: true })),
  row(finishSampling, ({ areaId, _id, folio }) => ({
    ...inField(areaId),
    makes: [_id],
    kits: [parseKitCode(folio)],
  })),
  row(startVisit, ({ areaId, _id }) => ({ areaId, makes: [_id] })),
  row(takeBag, ({ areaId, visitId, _id, folio }) => ({
    areaId,
    makes: [_id],
    needs: [cropOf(areaId), visitId],
    kits: [parseKitCode(folio)],
  })),
  row(undoBag, ({ areaId, sampleId, folio = '' }) => ({
    areaId,
    needs: [sampleId],
    freedKits: [parseKitCode(folio)],
  })),
  row(skipPart, ({ areaId, visitId }) => ({ areaId, needs: [visitId] })),
  row(endVisit, ({ areaId, visitId }) => ({ areaId, needs: [visitId] })),
  row(registerSample, ({ _id, samplePhotos }) => ({
    makes: [_id],
    kits: samplePhotos.map(({ folio }) => parseKitCode(folio)),
  })),
  row(createLogEntry, ({ _id, soilArea }) => ({ areaId: soilArea, makes: [_id] })),
  row(updateLogEntry, ({ _id, soilArea }) => edit(soilArea, `edit ${_id}`, _id)),
]);

/** A command as its call would take it, or a refusal: nothing enters the outbox unchecked. */
export function validCommand(command: unknown): Omit<Command, 'key'> {
  const [call] = (isRecord(command) && COMMANDS.get(String(command.path))) || [];
  if (!call || !isRecord(command)) throw new ApiError('invalid_input');
  const { value, faults } = check(call.request, command.input);
  if (faults) throw new ApiError('invalid_input', undefined, faults);
  return { path: call.path, input: value as object };
}

const given = (values: Maybe[] = []): string[] => values.flatMap((value) => value || []);

/** A path that this release does not know has no `call`. Its item is kept for the one that does. */
export function infoOf({ path, input }: Omit<Command, 'key'>): CommandInfo {
  const [call, describe] = COMMANDS.get(path) ?? [];
  const {
    areaId,
    makes,
    needs = [],
    kits,
    freedKits,
    isBestEffort = false,
  } = describe?.(input) ?? {};
  return {
    call,
    areaId,
    isBestEffort,
    makes: given(makes),
    needs: given([areaId, ...needs]),
    kits: given(kits),
    freedKits: given(freedKits),
  };
}

/**
 * Whether a refusal means that a sample, begun or finished, has lost its area. Only the outbox can
 * bring the area back, so such an item stays there even if it is best-effort or its screen is still open.
 */
export function hasLostArea({ path, area }: Unsent, { reason }: { reason: string }): boolean {
  return (
    reason === 'not_found' &&
    area !== null &&
    [startSampling.path, finishSampling.path].includes(path)
  );
}

/** Whether a later item finishes or gives up the sample that this one starts. */
export function hasEnded(start: Unsent, items: readonly Unsent[]): boolean {
  const endings = [finishSampling.path, discardSampling.path];
  return items.some(
    ({ seq, path, area }) =>
      seq > start.seq && endings.includes(path) && area?._id === start.area?._id,
  );
}

/** The places of the items that start the sample which this one finishes or gives up. */
export function unsentStartsOf(ending: Unsent, items: readonly Unsent[]): number[] {
  const earlier = items.filter(({ seq }) => seq < ending.seq);
  return earlier
    .filter((item) => item.path === startSampling.path && !hasEnded(item, earlier))
    .filter((start) => infoOf(start).areaId === infoOf(ending).areaId)
    .map(({ seq }) => seq);
}
