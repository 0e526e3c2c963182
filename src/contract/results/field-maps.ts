import { MAX_CLASSES, SURFACE_METHODS } from '../../domain/surface/field-surface';
import {
  anyNumber,
  anyText,
  choice,
  day,
  defineCall,
  flag,
  id,
  instant,
  list,
  multiPolygon,
  name,
  nullable,
  number,
  optional,
  point,
  shape,
  storedPoints,
  text,
  type ReplyOf,
  type TypeOf,
} from '../toolkit';
import { depth, readingFields, testFields } from './reading';

const reading = {
  method: 'POST',
  access: 'signedIn',
  effect: 'read',
  topics: ['results'],
} as const;

const occasionFields = {
  /** With the area, it names the visit. */
  takenAt: instant,
  date: day,
  /** Where imported history says that it came from. */
  source: nullable(anyText),
};

export const listMappedVisits = defineCall({
  ...reading,
  path: 'results/mapped-visits',
  summary: "An area's visits that have results at two or more places, newest first",
  request: shape({ areaId: id }),
  response: shape({ visits: list(shape(occasionFields)) }),
});
export type MappedVisit = ReplyOf<typeof listMappedVisits>['visits'][number];

const { outcome, value, digits, qualifier, unit, level, interpretation, disease } = readingFields;

const fieldSeries = shape({
  series: anyText,
  ...testFields,
  disease,
  depth,
  /** `place` counts from 0 in `places`. Two samples from one place give two readings. */
  readings: list(
    shape({
      ...{ outcome, value, digits, qualifier, unit, level, interpretation },
      place: anyNumber,
      sampleId: nullable(id),
    }),
  ),
});
export type FieldSeries = TypeOf<typeof fieldSeries>;

export const getFieldValues = defineCall({
  ...reading,
  path: 'results/field-values',
  summary: 'Every published value of one visit, by test and place',
  request: shape({ areaId: id, takenAt: instant }),
  response: shape({
    ...occasionFields,
    name: anyText,
    boundary: shape({
      polygon: storedPoints,
      geometry: nullable(multiPolygon),
      location: nullable(point),
    }),
    places: list(
      shape({
        label: anyText,
        location: point,
        geometry: nullable(multiPolygon),
        hectares: anyNumber,
      }),
    ),
    series: list(fieldSeries),
  }),
});
export type FieldValues = ReplyOf<typeof getFieldValues>;

const fitFields = {
  /** `mean` where no surface predicts better than the field's mean, and `none` with too few places. */
  method: choice(SURFACE_METHODS),
  /** The typical miss at a left-out sample: in the test's unit or, if `isLogarithmic`, in powers of ten. */
  error: nullable(anyNumber),
  meanError: nullable(anyNumber),
  isLogarithmic: flag,
  unit: anyText,
};

export const getClassedZones = defineCall({
  ...reading,
  path: 'results/classed-zones',
  summary: "A test's surface over a field, cut into classes at the given values",
  request: shape({
    areaId: id,
    takenAt: instant,
    series: text(1000),
    /** In rising order, and in `unit`. Each is the least value of a class. */
    breaks: list(number(0, 1e18), { max: MAX_CLASSES - 1 }),
    unit: text(200, { min: 0 }),
  }),
  response: shape({
    ...fitFields,
    /** `rank` counts the breaks that a class lies above. A class with no land is left out. */
    zones: list(shape({ rank: anyNumber, geometry: multiPolygon, hectares: anyNumber })),
  }),
});
export type ClassedZones = ReplyOf<typeof getClassedZones>;

export const getSurface = defineCall({
  ...reading,
  path: 'results/surface',
  summary:
    "Estimates a test at given places, from an area's last visit up to `date` that mapped it",
  request: shape({
    areaId: id,
    test: name,
    /** The laboratory's method, where the visit has the test by several. */
    testMethod: optional(name),
    date: optional(day),
    /** Without it, the shallowest. */
    depth: optional(shape({ top: number(0, 1000), bottom: number(0, 1000) })),
    at: optional(list(point, { max: 5000 })),
  }),
  response: shape({
    ...fitFields,
    /** Null with too few places, and where the nearest sample found nothing. */
    values: list(nullable(anyNumber)),
  }),
});
