import { LEVELS, MATERIALS, OUTCOMES, QUALIFIERS } from '../../domain/readings/reading';
import {
  anyNumber,
  anyText,
  choice,
  day,
  defineCall,
  flag,
  id,
  list,
  name,
  nullable,
  optional,
  page,
  shape,
} from '../toolkit';

export const TABLE_PAGE_SIZE = 500;

export const listReadings = defineCall({
  method: 'POST',
  path: 'results/table',
  summary: 'Every current reading that the caller may see, newest first, 500 a page from page 0',
  access: 'viewFarm',
  effect: 'read',
  topics: ['results'],
  request: shape({
    client: optional(id),
    areaId: optional(id),
    test: optional(name),
    from: optional(day),
    to: optional(day),
    page,
  }),
  response: shape({
    rows: list(
      shape({
        client: anyText,
        area: anyText,
        areaId: nullable(id),
        date: day,
        /** Where the row was taken, or else the middle of its area. */
        lat: nullable(anyNumber),
        lng: nullable(anyNumber),
        depthTop: nullable(anyNumber),
        depthBottom: nullable(anyNumber),
        material: choice(MATERIALS),
        test: anyText,
        method: anyText,
        outcome: choice(OUTCOMES),
        value: nullable(anyNumber),
        qualifier: nullable(choice(QUALIFIERS)),
        unit: anyText,
        level: nullable(choice(LEVELS)),
        /** The laboratory's name, or the source that imported history was given. */
        source: anyText,
        isHistory: flag,
      }),
    ),
  }),
});
