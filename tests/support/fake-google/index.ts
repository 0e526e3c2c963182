/**
 * A working stand-in for Google Maps, for a page to run before its own scripts. The loader adds no
 * script when `google.maps.importLibrary` is already there.
 */
import type { GoogleApi } from '../../../src/map/google/api';
import { FakeMap } from './map';
import { Circle, OverlayView, Polygon, Polyline } from './overlays';
import { Point } from './values';

const libraries = {
  maps: { Map: FakeMap, Polygon, Polyline, Circle, OverlayView },
  core: { Point },
} satisfies {
  maps: Record<keyof GoogleApi & keyof google.maps.MapsLibrary, unknown>;
  core: Record<keyof GoogleApi & keyof google.maps.CoreLibrary, unknown>;
};

const importLibrary = async (name: keyof typeof libraries): Promise<object> => libraries[name];

Object.assign(window, { google: { maps: { importLibrary } } });
