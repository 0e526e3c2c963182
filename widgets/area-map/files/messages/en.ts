import { plural } from '../../../../src/i18n/plural';

export default {
  title: 'Import boundaries',
  formats: 'Choose or drop a KML, KMZ, GeoJSON, GeoPackage or GPX file, or a zipped shapefile.',
  preview: 'Preview of the file',
  found: plural('en', '{{count}} area', '{{count}} areas'),
  nameField: 'Take names from',
  numbered: 'Nothing: number them',
  unnamed: 'Field {{number}}',
  useTrack: 'Use the track “{{name}}” as an outline: {{size}}, closing a gap of {{gap}}\u00a0m',
  usePoints: plural(
    'en',
    'Add the {{count}} point as an area with only a location',
    'Add the {{count}} points as areas with only a location',
  ),
  skipped: plural('en', '{{count}} feature skipped', '{{count}} features skipped'),
  feature: 'Feature {{number}}',
  import: 'Import',
  importCount: plural('en', 'Import {{count}} area', 'Import {{count}} areas'),
  imported: plural('en', '{{count}} area imported', '{{count}} areas imported'),
  showMap: 'Show the map',
  firstAt: '{{name}} is at latitude {{lat}}, longitude {{lng}}.',
} as const;
