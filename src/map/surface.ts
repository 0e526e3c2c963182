import type { Bounds, LatLng } from '../domain/geometry/point';
import type { UnitSystem } from '../domain/units';

export const MIN_ZOOM = 2;
export const MAX_ZOOM = 21;

export interface Paint {
  stroke: string;
  /** Pixels. */
  weight: number;
  fill?: string;
  fillOpacity?: number;
  dashed?: boolean;
}

export type Figure =
  /** Filled by the even-odd rule, so the rings may be holes or separate parts. */
  | { kind: 'polygon'; rings: readonly (readonly LatLng[])[] }
  | { kind: 'line'; points: readonly LatLng[] }
  | { kind: 'circle'; centre: LatLng; radius: number };

export interface Shape {
  id: string;
  figure: Figure;
  paint: Paint;
  /** A tap on it is reported with its id. */
  tappable?: boolean;
}

export interface Marker {
  id: string;
  at: LatLng;
  /** Chooses its look: the class `marker-<kind>`, which the map's user styles. */
  kind: string;
  /** Always shown as text, never as markup. */
  text?: string;
  /** Its name for screen readers. A marker that has one can be tapped and focused. */
  title?: string;
  draggable?: boolean;
}

export interface Viewport {
  bounds: Bounds;
  zoom: number;
}

/** Pixels of the map's edges that a panel covers or that should stay clear. */
interface Padding {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

export interface MapEvents {
  onTap: (at: LatLng, shapeId: string | null) => void;
  onMarkerTap: (id: string) => void;
  /** Called all through a drag. */
  onMarkerDrag: (id: string, at: LatLng) => void;
  onViewport: (viewport: Viewport) => void;
}

export interface Placed<Item> {
  update: (item: Item) => void;
  remove: () => void;
}

export interface MapOptions {
  tiles: { url: string; maxZoom: number } | null;
  centre: LatLng;
  zoom: number;
  /** False for a map inside a page, where the wheel must go on scrolling. */
  wheelZoom: boolean;
  /** Of the scale bar. Google's is switched by a press on it. */
  units: UnitSystem;
  events: MapEvents;
  /** The provider has refused its key, and the map is of no more use. */
  onRefused: () => void;
}

/** What the rest of the product knows of a map, whoever provides it. */
export interface MapSurface {
  /** The provider's own CSS, for the root that the map is in. */
  styles: string;
  addShape: (shape: Shape) => Placed<Shape>;
  addMarker: (marker: Marker) => Placed<Marker>;
  /** Shows these bounds, no closer than `maxZoom` or than the map can come. */
  fit: (bounds: Bounds, padding: Padding, maxZoom: number) => void;
  /** Starts fetching imagery, on a map that can be opened without. */
  showImagery?: () => void;
  zoomBy: (steps: number) => void;
  destroy: () => void;
}

export type CreateMap = (container: HTMLElement, options: MapOptions) => MapSurface;
