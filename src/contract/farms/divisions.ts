import { CELL_METRES, DIVISION_KINDS, MAX_PARTS, MAX_ZONES } from '../../domain/parts/part';
import {
  anyNumber,
  anyText,
  choice,
  defineCall,
  flag,
  givenMultiPolygon,
  id,
  list,
  multiPolygon,
  name,
  nullable,
  number,
  optional,
  point,
  shape,
  withRule,
  type TypeOf,
} from '../toolkit';

const division = shape({
  _id: id,
  kind: choice(DIVISION_KINDS),
  /** The side of a cell in metres, and its angle. */
  grid: nullable(shape({ size: anyNumber, angle: anyNumber })),
  /** The area has been redrawn since it was divided. */
  isOutdated: flag,
  parts: list(
    shape({
      number: anyNumber,
      name: anyText,
      location: point,
      geometry: nullable(multiPolygon),
      hectares: anyNumber,
    }),
  ),
});
export type Division = TypeOf<typeof division>;

/** It has its area's id, by which a phone keeps it. */
export const dividedArea = shape({ _id: id, client: id, division: nullable(division) });
export type DividedArea = TypeOf<typeof dividedArea>;

export const getDivision = defineCall({
  method: 'GET',
  path: 'soilAreas/parts/{id}',
  summary: "An area's parts: those of the visit that is under way, or else its latest",
  access: 'viewFarm',
  effect: 'read',
  topics: ['parts'],
  request: shape({ id }),
  response: shape({ divided: dividedArea }),
});

export const gridRecipe = shape({
  size: number(CELL_METRES.min, CELL_METRES.max),
  angle: number(-180, 180),
});

const dividing = shape({
  id,
  /** The division that this one is meant to replace. It is refused if the area has another. */
  replaces: optional(id),
  grid: optional(gridRecipe),
  zones: optional(list(shape({ name, geometry: givenMultiPolygon }), { max: MAX_ZONES })),
  /** Land that two zones claim stays with the earlier one. Without it, they are refused. */
  trim: optional(flag),
  points: optional(list(shape({ name, location: point }), { max: MAX_PARTS })),
});

export const divideArea = defineCall({
  method: 'POST',
  path: 'soilAreas/divide',
  summary:
    'Divides an area by one of `grid`, `zones` and `points`. Earlier visits keep their parts',
  access: 'fieldWork',
  effect: 'write',
  bulk: true,
  topics: ['parts'],
  request: withRule(dividing, ({ grid, zones, points }) => {
    const { length } = [grid, zones, points].filter(Boolean);
    return { grid: length === 0 ? 'required' : length > 1 ? 'not_allowed' : undefined };
  }),
  response: shape({ divided: dividedArea }),
});
