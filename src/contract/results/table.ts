import { LEVELS, MATERIALS, OUTCOMES, QUALIFIERS, TEST_KINDS } from '../../domain/readings/reading';
import {
  anyNumber,
  anyText,
  choice,
  day,
  defineCall,
  defineDownload,
  flag,
  id,
  link,
  list,
  nullable,
  optional,
  page,
  reportFields,
  shape,
  type ObjectOf,
  type TypeOf,
} from '../toolkit';
import { filterFields } from './filters';

export const TABLE_PAGE_SIZE = 500;

export const TABLE_FORMATS = ['xlsx', 'csv', 'geojson'] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

export const tableFilterFields = {
  ...filterFields,
  areaId: optional(id),
  from: optional(day),
  to: optional(day),
};
export type TableFilter = ObjectOf<typeof tableFilterFields>;

const tableRow = shape({
  client: anyText,
  area: anyText,
  areaId: nullable(id),
  date: day,
  /** Where the row was taken, or else the middle of its area. */
  lat: nullable(anyNumber),
  lng: nullable(anyNumber),
  /** What grew there on that day, or empty text. */
  crop: anyText,
  depthTop: nullable(anyNumber),
  depthBottom: nullable(anyNumber),
  material: choice(MATERIALS),
  test: anyText,
  kind: choice(TEST_KINDS),
  method: anyText,
  outcome: choice(OUTCOMES),
  value: nullable(anyNumber),
  digits: anyText,
  qualifier: nullable(choice(QUALIFIERS)),
  unit: anyText,
  level: nullable(choice(LEVELS)),
  /** The laboratory's name, or the source that imported history was given. */
  source: anyText,
  isHistory: flag,
});
export type TableRow = TypeOf<typeof tableRow>;

const looking = {
  method: 'POST',
  access: 'viewResults',
  effect: 'read',
  topics: ['results'],
} as const;

export const listReadings = defineCall({
  ...looking,
  path: 'results/table',
  summary: 'Every current reading that the caller may see, newest first, 500 a page from page 0',
  request: shape({ ...tableFilterFields, page }),
  response: shape({ rows: list(tableRow) }),
});

export const exportReadings = defineCall({
  ...looking,
  path: 'results/export',
  summary: 'A signed link to the whole table as a file, or null when no reading matches',
  request: shape({ ...tableFilterFields, format: choice(TABLE_FORMATS) }),
  response: shape({ url: nullable(link) }),
});

export const downloadReadings = defineDownload({
  path: 'reports/readings/{format}',
  summary: "The table as XLSX or CSV, or each area's latest values as GeoJSON",
  contentType: 'application/octet-stream',
  request: shape({ ...tableFilterFields, ...reportFields, format: choice(TABLE_FORMATS) }),
});
