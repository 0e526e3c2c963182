import { KIT_TYPES } from '../../domain/kits';
import { SAMPLE_STATUSES } from '../../domain/sample-status';
import {
  ANALYSIS_FOLIO_MAX_LENGTH,
  ANALYSIS_TYPES,
  COMPOSITIONS,
  PHENOLOGICAL_STAGES,
  PLANT_PARTS,
  SAMPLE_TYPES,
} from '../../domain/samples';
import {
  anyNumber,
  anyText,
  choice,
  day,
  flag,
  id,
  instant,
  link,
  list,
  nullable,
  point,
  shape,
  text,
  type TypeOf,
} from '../toolkit';
import { placeFields } from '../farms/place';

const subsample = shape({
  _id: id,
  location: point,
  accuracy: nullable(anyNumber),
  date: nullable(instant),
  description: anyText,
  symptoms: list(anyText),
  subSamplePhoto: nullable(link),
});
export type Subsample = TypeOf<typeof subsample>;

export const sample = shape({
  _id: id,
  status: choice(SAMPLE_STATUSES),
  statusReason: anyText,
  /** The area's name and its part's, or the name given to a sample without geolocation. */
  name: anyText,
  /** The part of its area that it is from, if it is one bag of a visit. */
  part: nullable(shape({ visitId: id, number: anyNumber })),
  client: shape({ _id: id, companyName: anyText }),
  /** With the boundary that the sample was taken under. */
  soilArea: nullable(shape(placeFields)),
  container: nullable(shape({ _id: id, code: anyText, kitType: choice(KIT_TYPES) })),
  folioAnalysis: nullable(anyText),
  tracingStatus: choice(ANALYSIS_TYPES),
  sampleType: choice(SAMPLE_TYPES),
  vegetableType: nullable(choice(PLANT_PARTS)),
  composition: nullable(choice(COMPOSITIONS)),
  phenologicalStage: nullable(choice(PHENOLOGICAL_STAGES)),
  notes: anyText,
  isSickPlot: flag,
  /** The bottom of its depth, in centimetres. With no `depthTop`, it starts at the surface. */
  depth: nullable(anyNumber),
  depthTop: nullable(anyNumber),
  matchPackage: flag,
  package: nullable(shape({ _id: id, name: anyText })),
  laboratory: nullable(shape({ _id: id, name: anyText })),
  shipmentId: nullable(id),
  brandName: anyText,
  activeIngredient: anyText,
  usedFor: anyText,
  postalCode: anyText,
  cropCycle: nullable(
    shape({
      crop: shape({ cropName: anyText }),
      plantDate: nullable(day),
      harvestDate: nullable(day),
    }),
  ),
  subSamples: list(subsample),
  samplePhotos: list(shape({ photo: link })),
  dueDate: nullable(day),
  /** The user who took it, or is taking it. */
  samplerId: nullable(id),
  startDate: nullable(instant),
  dateTaken: nullable(instant),
  endDate: nullable(instant),
  receivedAt: nullable(instant),
  updatedAt: instant,
});
export type Sample = TypeOf<typeof sample>;

export const folio = text(ANALYSIS_FOLIO_MAX_LENGTH);
