/** The rules of taking a sample. The server follows them, and a phone with no signal predicts it by them. */
import type { CalendarDate } from './dates';
import type { LatLng } from './geometry/point';
import { liesAhead } from './sample-dates';
import type { SampleStatus } from './sample-status';
import { materialsFor, type PlantPart, type SampleType } from './samples';

interface OpenSample {
  status: SampleStatus;
  dueDate: CalendarDate | null;
  samplerId: string | null;
}

/** The one of an area's samples that a user has started and not finished. */
export function ownOpenSample<Sample extends OpenSample>(
  samples: readonly Sample[],
  userId: string,
): Sample | undefined {
  return samples.find(({ status, samplerId }) => status === 'IN_PROGRESS' && samplerId === userId);
}

/** The earliest planned round that is overdue or nearly due. */
export function dueRound<Sample extends OpenSample>(
  samples: readonly Sample[],
  today: CalendarDate,
): Sample | undefined {
  return samples
    .filter((sample) => sample.status === 'NOT_STARTED' && !liesAhead(sample, today))
    .sort((a, b) => (a.dueDate ?? today).localeCompare(b.dueDate ?? today))[0];
}

/** The sample that sampling an area goes on with. Where there is none, a new one is made. */
export function sampleToTakeUp<Sample extends OpenSample>(
  samples: readonly Sample[],
  userId: string,
  today: CalendarDate,
): Sample | undefined {
  return ownOpenSample(samples, userId) ?? dueRound(samples, today);
}

/** A subsample without both coordinates is skipped. */
export function placedPoints<Point extends Partial<LatLng>>(
  points: readonly Point[],
): (Point & LatLng)[] {
  return points.filter(
    (point): point is Point & LatLng => point.lat !== undefined && point.lng !== undefined,
  );
}

export interface Material {
  sampleType: 'CLASSIC' | 'MAS_VEGETABLE';
  vegetableType: PlantPart | null;
}

export interface PackageNeeds {
  isPlantTissue: boolean;
  plantPart: PlantPart | null;
}

/** What a field sample is made of: as its sampler says, or else as its package needs. */
export function materialOf(
  given: { sampleType?: Material['sampleType']; vegetableType?: PlantPart | null },
  chosen: PackageNeeds | null,
  soilOnly: boolean,
): Material {
  const hasPlant = given.sampleType ? given.sampleType !== 'CLASSIC' : chosen?.isPlantTissue;
  if (soilOnly || !hasPlant) return { sampleType: 'CLASSIC', vegetableType: null };
  const vegetableType = given.vegetableType ?? chosen?.plantPart ?? null;
  return { sampleType: 'MAS_VEGETABLE', vegetableType };
}

/** What a finished sample becomes with another package: soil gains its plant. Null if it stays as it is. */
export function materialWithPackage(
  { sampleType, vegetableType }: { sampleType: SampleType; vegetableType: PlantPart | null },
  chosen: PackageNeeds | null,
  soilOnly: boolean,
): Material | null {
  const mayHavePlant = materialsFor(sampleType, soilOnly).includes('MAS_VEGETABLE');
  return chosen?.isPlantTissue && mayHavePlant
    ? materialOf({ vegetableType }, chosen, false)
    : null;
}

/** The refusals of a finish whose sample a colleague has finished. It can be sent again as a new one. */
export function isSampleTaken(reason: string | undefined): boolean {
  return reason === 'sample_finished' || reason === 'already_exists';
}
