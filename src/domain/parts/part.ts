import type { MultiPolygon } from '../geometry/boundary';
import type { LatLng } from '../geometry/point';

export const DIVISION_KINDS = ['grid', 'zones', 'points'] as const;

export const MAX_PARTS = 2000;
export const MAX_ZONES = 200;
export const CELL_METRES = { min: 1, max: 5000 };

/** A cell, a zone or a point of an area, from which a bag is taken. */
export interface Part {
  /** From 1, along the walk. */
  number: number;
  /** What its file or its author calls it. Empty for a cell. */
  name: string;
  /** Where the sampler is led, and where its values stand on a map. */
  location: LatLng;
  /** Null for a point. */
  geometry: MultiPolygon | null;
  hectares: number;
}

export type Unnumbered = Omit<Part, 'number'>;

/** Why an area cannot be divided as asked. `names` are those of the zones or points at fault. */
export interface DivisionFault {
  reason:
    | 'too_many_parts'
    | 'too_few_parts'
    | 'zones_overlap'
    | 'outside_area'
    | 'same_point'
    | 'bad_zone';
  count?: number;
  names?: string[];
}

export type Divided<P = Part> =
  { parts: P[]; fault?: undefined } | { parts?: undefined; fault: DivisionFault };

export function partLabel({ number, name }: Pick<Part, 'number' | 'name'>): string {
  return `#${number} ${name}`.trim();
}
