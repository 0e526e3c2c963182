/** The jobs that fit a surface. A fitted surface is a function, so it cannot leave its thread. */
import type * as calls from '../../../contract/results/field-maps';
import type { ReplyOf } from '../../../contract/toolkit';
import type { LatLng } from '../../../domain/geometry/point';
import { fitSurface } from '../../../domain/surface/fit';
import { classedZones } from '../../../domain/surface/zones';

type Field = Pick<calls.FieldValues, 'boundary' | 'places'>;
type Quality = Omit<calls.ClassedZones, 'zones'>;

function qualityOf({ method, error, meanError, isLogarithmic, unit }: Quality): Quality {
  return { method, error, meanError, isLogarithmic, unit };
}

export function zonesOf(
  { boundary, places }: Field,
  series: calls.FieldSeries,
  unit: string,
  breaks: number[],
): calls.ClassedZones {
  const fit = fitSurface(places, series, unit);
  return { ...qualityOf(fit), zones: classedZones(boundary, fit, breaks) };
}

export function valuesAt(
  places: Field['places'],
  series: calls.FieldSeries,
  points: LatLng[],
): ReplyOf<typeof calls.getSurface> {
  const fit = fitSurface(places, series, series.unit);
  return { ...qualityOf(fit), values: points.map((point) => fit.valueAt(fit.plane.toSpot(point))) };
}
