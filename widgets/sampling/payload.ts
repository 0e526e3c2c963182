import type { Area } from '../../src/contract/farms/areas';
import { PACKAGE_FIELD } from '../../src/contract/sampling/sampling';
import { currentCycle } from '../../src/domain/crop-cycles';
import { localDay } from '../../src/domain/dates';
import { fileReference } from '../../src/domain/files';
import { NO_PACKAGE } from '../../src/parts/samples/type-fields';
import { labelPhotoFor, type DraftPoint, type SampleDetails, type SampleDraft } from './draft';

/** When the first point of the chosen day was taken, or else that day's noon on this device. */
function instantOn(day: string, points: readonly DraftPoint[]): string {
  const first = points.find(({ date }) => localDay(new Date(date)) === day);
  return first?.date ?? new Date(`${day}T12:00`).toJSON() ?? '';
}

/** The finish call's input. It is the same each time for the same draft, so a resend is safe. */
export function finishPayload(
  area: Area,
  { id, points, label }: SampleDraft,
  details: SampleDetails,
) {
  const { day, packageId, ...rest } = details;
  const labelPhoto = labelPhotoFor(label, details.folio);
  return {
    ...rest,
    qr: labelPhoto && fileReference(labelPhoto.id),
    _id: id,
    sampleId: undefined,
    endDate: undefined,
    areaId: area._id,
    client: area.client,
    cropCycleId: currentCycle(area)?._id,
    dateTaken: instantOn(day, points),
    [PACKAGE_FIELD]: packageId === NO_PACKAGE ? undefined : packageId,
    subsamples: points.flatMap(({ location, photo, id, target, ...point }) =>
      location ? { ...point, ...location, subSamplePhoto: photo && fileReference(photo.id) } : [],
    ),
  };
}
