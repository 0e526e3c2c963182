import type { Area } from '../../../src/contract/farms/areas';
import { GPX_TYPE, writeGeoJson, writeGpx, writeKml } from '../../../src/formats/boundaries/write';
import { saveFile } from '../../../src/runtime';

function plannedPoints(areas: readonly Area[]): string {
  return writeGpx(
    areas.flatMap(({ name, targetLocations }) =>
      targetLocations.map((at, index) => ({ name: `${name} ${index + 1}`, at })),
    ),
  );
}

const FORMATS = {
  geojson: { write: writeGeoJson, type: 'application/geo+json', filename: 'areas.geojson' },
  kml: { write: writeKml, type: 'application/vnd.google-earth.kml+xml', filename: 'areas.kml' },
  gpx: { write: plannedPoints, type: GPX_TYPE, filename: 'points.gpx' },
};
export type ExportFormat = keyof typeof FORMATS;

export function saveAreas(areas: readonly Area[], format: ExportFormat): void {
  const { write, type, filename } = FORMATS[format];
  saveFile(new Blob([write(areas)], { type }), filename);
}
