import { anyText, defineCall, id, instant, list, nullable, shape, type TypeOf } from '../toolkit';
import { placeFields } from './place';

const { polygon, geometry, location, areaSize } = placeFields;

const earlierOutline = shape({
  _id: id,
  polygon,
  geometry,
  location,
  areaSize,
  /** Both are null for an outline that was recovered from its file. */
  replacedAt: nullable(instant),
  replacedBy: nullable(anyText),
});
export type EarlierOutline = TypeOf<typeof earlierOutline>;

export const listEarlierOutlines = defineCall({
  method: 'GET',
  path: 'soilAreas/earlier-outlines/{id}',
  summary: 'The outlines that an area has had, newest first. Redraw it with one to restore that',
  access: 'fieldWork',
  effect: 'read',
  topics: ['areas'],
  request: shape({ id }),
  response: shape({ outlines: list(earlierOutline) }),
});
