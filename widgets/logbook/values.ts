import type { LogEntry } from '../../src/contract/farms/logbook';
import { localDay } from '../../src/domain/dates';
import { fileReference } from '../../src/domain/files';
import type { LatLng } from '../../src/domain/geometry/point';
import { newId } from '../../src/domain/ids';
import { isApplicationSubject } from '../../src/domain/logbook';
import { numberToTyped } from '../../src/domain/numbers';
import type { EntryValues, Evidence } from './draft';

export function valuesOf(entry: LogEntry | undefined, areaId = ''): EntryValues {
  return {
    _id: entry?._id ?? newId(),
    revision: entry?.revision,
    subject: entry?.subject ?? '',
    date: entry?.date ?? localDay(),
    description: entry?.description ?? '',
    product: entry?.applied?.product ?? '',
    dose: numberToTyped(entry?.applied?.dose),
    composition: entry?.applied?.composition ?? '',
    soilArea: entry ? (entry.soilArea ?? '') : areaId,
    photographicEvidence: (entry?.photographicEvidence ?? []).map(({ urlImg, location, date }) => ({
      img: urlImg,
      location,
      date,
    })),
  };
}

/** A draft from before someone else's edit would otherwise remove the photos that they added. */
export function withNewerPhotos(
  draft: EntryValues | null,
  entry: LogEntry | undefined,
): EntryValues | null {
  if (!draft || !entry || draft.revision === entry.revision) return draft;
  const own = draft.photographicEvidence;
  const added = valuesOf(entry).photographicEvidence.filter(
    ({ img }) => !own.some((photo) => photo.img === img),
  );
  return { ...draft, photographicEvidence: [...own, ...added] };
}

export function inputOf(entry: EntryValues, organizationId: string) {
  const { revision, product, dose, composition, ...values } = entry;
  return {
    ...values,
    applied: isApplicationSubject(values.subject) ? { product, dose, composition } : undefined,
    photographicEvidence: values.photographicEvidence.map(({ local, ...photo }) => photo),
    organizationId,
    // The server works these out from the organisation.
    client: undefined,
    type: undefined,
  };
}

export function newEvidence(blob: Blob, location: LatLng | null, date: string | null): Evidence {
  const id = newId();
  return { img: fileReference(id), local: { id, blob }, location, date };
}

export function coordinatesOf({ lat, lng }: LatLng): { lat: string; lng: string } {
  return { lat: lat.toFixed(3), lng: lng.toFixed(3) };
}
