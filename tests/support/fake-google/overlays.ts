import type { FakeMap } from './map';
import { Emitter, literal, type LatLng, type Point } from './values';

type Style = google.maps.PolygonOptions & google.maps.PolylineOptions & google.maps.CircleOptions;

abstract class Drawn extends Emitter {
  private readonly path = document.createElementNS('http://www.w3.org/2000/svg', 'path');
  private detach?: () => void;

  constructor(protected readonly options: Style) {
    super();
    Object.assign(this.path.style, {
      // Not even-odd: a hole must run against the ring around it.
      fillRule: 'nonzero',
      fill: options.path ? 'none' : (options.fillColor ?? '#000'),
      fillOpacity: options.fillOpacity ?? 0.3,
      stroke: options.strokeColor ?? '#000',
      strokeOpacity: options.strokeOpacity ?? 1,
      strokeWidth: options.strokeWeight ?? 3,
      pointerEvents: options.clickable === false ? 'none' : 'visiblePainted',
    });
  }

  protected abstract outline(map: FakeMap): string;

  protected trace(map: FakeMap, places: unknown): string {
    const half = map.halfSize();
    const pixels = (places as unknown[]).map((place) => map.toPane(place));
    return `M${pixels.map(({ x, y }) => `${x + half.x} ${y + half.y}`).join('L')}`;
  }

  setMap(map: FakeMap | null): void {
    this.detach?.();
    if (!map) return;
    const draw = (): void => this.path.setAttribute('d', this.outline(map));
    // A click on a clickable shape does not reach the map.
    this.path.onclick = (event) => {
      event.stopPropagation();
      this.emit('click', map.mouseEvent(event));
    };
    map.canvas.append(this.path);
    map.drawings.add(draw);
    draw();
    this.detach = () => {
      this.path.remove();
      map.drawings.delete(draw);
    };
  }
}

export class Polygon extends Drawn {
  protected outline(map: FakeMap): string {
    return (this.options.paths as unknown[]).map((ring) => `${this.trace(map, ring)}Z`).join('');
  }
}

export class Polyline extends Drawn {
  protected outline(map: FakeMap): string {
    return this.trace(map, this.options.path);
  }
}

export class Circle extends Drawn {
  protected outline(map: FakeMap): string {
    const centre = literal(this.options.center);
    const metresPerPixel =
      (156_543.03 * Math.cos((centre.lat * Math.PI) / 180)) / 2 ** map.getZoom();
    const r = (this.options.radius ?? 0) / metresPerPixel;
    return `${this.trace(map, [centre])}m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
  }
}

interface Projection {
  fromLatLngToDivPixel: (place: google.maps.LatLngLiteral) => Point;
  fromDivPixelToLatLng: (pixel: Point) => LatLng;
}

export class OverlayView implements Pick<google.maps.OverlayView, 'onAdd' | 'draw' | 'onRemove'> {
  private map: FakeMap | null = null;
  private isAdded = false;

  static preventMapHitsAndGesturesFrom(element: Element): void {
    for (const name of ['click', 'mousedown', 'touchstart', 'wheel'])
      element.addEventListener(name, (event) => event.stopPropagation());
  }

  onAdd = (): void => this.missing('onAdd');
  draw = (): void => this.missing('draw');
  onRemove = (): void => this.missing('onRemove');

  private missing(method: string): never {
    throw new Error(`An OverlayView must implement ${method}()`);
  }

  private readonly frame = (): void => {
    const isFirst = !this.isAdded;
    this.isAdded = true;
    if (isFirst) this.onAdd();
    this.draw();
  };

  setMap(map: FakeMap | null): void {
    this.map?.drawings.delete(this.frame);
    if (this.isAdded) this.onRemove();
    this.isAdded = false;
    this.map = map;
    map?.drawings.add(this.frame);
    map?.redraw();
  }

  /** Neither the panes nor the projection exist until `onAdd` is called. */
  getPanes(): Pick<google.maps.MapPanes, 'overlayMouseTarget'> | null {
    return this.isAdded && this.map ? { overlayMouseTarget: this.map.pane } : null;
  }

  getProjection(): Projection | undefined {
    const { map } = this;
    if (!this.isAdded || !map) return undefined;
    return {
      fromLatLngToDivPixel: (place) => map.toPane(place),
      fromDivPixelToLatLng: (pixel) => map.fromPane(pixel),
    };
  }
}
