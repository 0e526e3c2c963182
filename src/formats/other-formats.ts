/* eslint-disable no-control-regex -- Binary formats open with control bytes. */

/** Formats that people bring and that are not read, each by how its files start. */
const OPENINGS: Record<string, RegExp> = {
  ISOXML: /<ISO11783_TaskData\b/i,
  GML: /<(\w+:)?FeatureCollection\b[^]*opengis\.net\/(gml|wfs)/,
  TopoJSON: /^\W*\{[^]*"type"\s*:\s*"Topology"/,
  'Esri JSON': /^\W*\{[^]*"geometryType"\s*:\s*"esriGeometry/,
  'Esri File Geodatabase': /^\x03\0\0\0[^]{8}\x05\0\0\0/,
  'MapInfo TAB': /^!table\s/i,
  'MapInfo MIF': /^version\s+\d+\s+charset/i,
  'AutoCAD DXF': /^\s*(999\s.*\s+)?0\s+SECTION\s|^AutoCAD Binary DXF/,
  'AutoCAD DWG': /^AC10\d\d\0/,
  FlatGeobuf: /^fgb.fgb/,
  Parquet: /^PAR1\x15/,
  'QGIS project': /<qgis[\s>]/,
  OpenStreetMap: /<osm\s/,
  'Garmin TCX': /<TrainingCenterDatabase\b/,
  'Garmin FIT': /^[^]{8}\.FIT/,
  Word: /<w:document\b/,
  PDF: /^%PDF-/,
  TIFF: /^(II[*+]\0|MM\0[*+])/,
  JPEG: /^\xff\xd8\xff/,
  PNG: /^\x89PNG/,
  RAR: /^Rar!\x1a/,
  '7-Zip': /^7z\xbc\xaf/,
  gzip: /^\x1f\x8b/,
};

export function otherFormatOf(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 1000));
  return Object.entries(OPENINGS).find(([, opening]) => opening.test(start))?.[0];
}
