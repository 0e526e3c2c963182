import type { Area } from '../../src/contract/areas';
import { PACKAGE_FIELD } from '../../src/contract/sampling';
import { localDay } from '../../src/domain/dates';
import { fileReference } from '../../src/domain/files';
import { NO_PACKAGE, type DraftPoint, type SampleDetails } from './draft';

/** When the first point of the chosen day was taken, or else that day's noon on this device. */
function instantOn(day: string, points: readonly DraftPoint[]): string {
  const first = points.find(({ date }) => localDay(new Date(date)) === day);
  return first?.date ?? new Date(`${day}T12:00`).toJSON() ?? '';
}

/** The finish call's input. It is the same each time for the same draft, so a resend is safe. */
export function finishPayload(
  area: Area,
  id: string,
  details: SampleDetails,
  points: readonly DraftPoint[],
): unknown {
  const { day, packageId, ...rest } = details;
  return {
    ...rest,
    _id: id,
    areaId: area._id,
    client: area.client,
    dateTaken: instantOn(day, points),
    [PACKAGE_FIELD]: packageId === NO_PACKAGE ? undefined : packageId,
    subsamples: points.flatMap(({ location, accuracy, date, photo }) =>
      location
        ? { ...location, accuracy, date, subSamplePhoto: photo && fileReference(photo.id) }
        : [],
    ),
  };
}
