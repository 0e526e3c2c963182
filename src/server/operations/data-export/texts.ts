import { geoJsonOf, type Boundary } from '../../../domain/geometry/boundary';
import { writeCsv, type CsvCell } from '../../../formats/csv';
import type { Line } from './tables';

type Pages = AsyncIterable<Line[]>;

export async function* asJson(
  pages: Pages,
  present = (line: Line): object => line,
): AsyncGenerator<string> {
  let separator = '\n';
  yield '[';
  for await (const lines of pages) {
    yield separator + lines.map((line) => JSON.stringify(present(line))).join(',\n');
    separator = ',\n';
  }
  yield '\n]\n';
}

function cellOf(value: unknown): CsvCell {
  if (value === null || typeof value === 'string' || typeof value === 'number') return value;
  return value instanceof Date ? value.toISOString() : JSON.stringify(value);
}

export async function* asCsv(pages: Pages, columns: string[]): AsyncGenerator<string> {
  yield writeCsv([columns]);
  for await (const lines of pages) {
    // Only the start of the file has a byte order mark.
    yield writeCsv(lines.map((line) => columns.map((column) => cellOf(line[column])))).slice(1);
  }
}

export async function* asGeoJson(areas: Pages): AsyncGenerator<string> {
  yield '{"type":"FeatureCollection","features":';
  yield* asJson(areas, (area) => ({
    type: 'Feature',
    properties: { id: area.id, name: area.name, hectares: area.hectares },
    geometry: geoJsonOf(area as unknown as Boundary),
  }));
  yield '}\n';
}
