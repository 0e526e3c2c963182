import type { Area } from '../../src/contract/farms/areas';
import { PACKAGE_FIELD } from '../../src/contract/sampling/sampling';
import { currentCycle } from '../../src/domain/crop-cycles';
import { localDay, localNoon } from '../../src/domain/dates';
import { fileReference } from '../../src/domain/files';
import { parseDepth } from '../../src/domain/readings/depth';
import { NO_PACKAGE } from '../../src/parts/samples/type-fields';
import { labelPhotoFor, type DraftPoint, type SampleDetails, type SampleDraft } from './draft';

/**
 * The sampling date until the user picks one: the day of the latest point, or else today. A photo's
 * own date counts only from the first point on, because a camera's clock may never have been set.
 */
export function defaultDay(
  { points, startedAt }: { points: readonly DraftPoint[]; startedAt?: string },
  today = localDay(),
): string {
  const instants = points.flatMap(({ date }) => [date, startedAt ?? date]);
  const days = instants.map((instant) => localDay(new Date(instant)));
  return (
    days
      .filter((day) => day <= today)
      .sort()
      .at(-1) ?? today
  );
}

/** When the first point of the chosen day was taken, or else that day's noon on this device. */
function instantOn(day: string, points: readonly DraftPoint[]): string {
  const first = points.find(({ date }) => localDay(new Date(date)) === day);
  return first?.date ?? localNoon(day);
}

/** The finish call's input. It is the same each time for the same draft, so a resend is safe. */
export function finishPayload(
  area: Area,
  { id, sampleId, points, startedAt, label }: SampleDraft,
  details: SampleDetails,
) {
  const { day, packageId, ...rest } = details;
  const depth = parseDepth(details.depth);
  const labelPhoto = labelPhotoFor(label, details.folio);
  return {
    ...rest,
    depth: depth?.bottom,
    depthTop: depth?.top,
    qr: labelPhoto && fileReference(labelPhoto.id),
    _id: id,
    sampleId,
    endDate: undefined,
    areaId: area._id,
    client: area.client,
    cropCycleId: currentCycle(area)?._id,
    dateTaken: instantOn(day ?? defaultDay({ points, startedAt }), points),
    [PACKAGE_FIELD]: packageId === NO_PACKAGE ? undefined : packageId,
    subsamples: points.flatMap(({ location, photo, id, target, ...point }) =>
      location ? { ...point, ...location, subSamplePhoto: photo && fileReference(photo.id) } : [],
    ),
  };
}
