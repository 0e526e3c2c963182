import type { Sample, Subsample } from '../../../contract/sampling/sample';
import { fileReference } from '../../../domain/files';
import { sampleName } from '../../../domain/samples';
import { iso } from '../../../domain/dates';
import { linkTo } from '../../platform/files/references';
import type { JoinedSample, Point } from './selections';

function presentSubsample(row: Point): Subsample {
  return {
    _id: row.id,
    location: { lat: row.lat, lng: row.lng },
    accuracy: row.accuracy,
    date: row.takenAt && new Date(row.takenAt).toISOString(),
    description: row.description,
    symptoms: row.symptoms,
    subSamplePhoto: linkTo(row.photoId),
  };
}

function presentPlace({ row, area }: JoinedSample): Sample['soilArea'] {
  if (!area) return null;
  const { polygon, geometry = null, location, hectares } = row.boundary;
  return { polygon: [...polygon], geometry, location, areaSize: hectares, ...area };
}

/** Each field is named, because spreading rows this wide took a fifth of the time of a list. */
export function presentSample(joined: JoinedSample): Sample {
  const { row } = joined;
  const { crop, plantDate, harvestDate } = row;
  return {
    _id: row.id,
    status: row.status,
    statusReason: row.statusReason,
    name: sampleName(joined.area?.name, row.fieldName),
    part: row.visitId && row.part ? { visitId: row.visitId, number: row.part } : null,
    client: joined.client,
    soilArea: presentPlace(joined),
    container: joined.container,
    folioAnalysis: joined.folioAnalysis,
    tracingStatus: row.tracingStatus,
    sampleType: row.sampleType,
    vegetableType: row.vegetableType,
    composition: row.composition,
    phenologicalStage: row.phenologicalStage,
    notes: row.notes,
    isSickPlot: row.isSickPlot,
    depth: row.depthCm,
    depthTop: row.depthTopCm,
    matchPackage: row.matchPackage,
    package: joined.package,
    laboratory: joined.laboratory,
    shipmentId: row.shipmentId,
    brandName: row.brandName,
    activeIngredient: row.activeIngredient,
    usedFor: row.usedFor,
    postalCode: row.postalCode,
    cropCycle: crop ? { crop: { cropName: crop }, plantDate, harvestDate } : null,
    subSamples: joined.points.map(presentSubsample),
    samplePhotos: row.kitPhotoId ? [{ photo: fileReference(row.kitPhotoId) }] : [],
    dueDate: row.dueDate,
    samplerId: row.samplerId,
    startDate: iso(row.startedAt),
    dateTaken: iso(row.takenAt),
    endDate: iso(row.finishedAt),
    receivedAt: iso(row.receivedAt),
    updatedAt: row.updatedAt.toISOString(),
  };
}
