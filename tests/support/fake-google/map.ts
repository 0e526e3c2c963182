import { Emitter, LatLng, literal, Point } from './values';

type Real = google.maps.Map;

/** Google's "world coordinates", written from its documentation and apart from the product's own. */
function world({ lat, lng }: google.maps.LatLngLiteral): Point {
  const sine = Math.sin((lat * Math.PI) / 180);
  const y = 0.5 - Math.log((1 + sine) / (1 - sine)) / (4 * Math.PI);
  return new Point(256 * (0.5 + lng / 360), 256 * y);
}

export class FakeMap extends Emitter implements Pick<Real, 'getZoom' | 'setZoom' | 'moveCamera'> {
  readonly canvas = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  /** Its origin is the middle of the map, as the real panes' is. */
  readonly pane = document.createElement('div');
  readonly drawings = new Set<() => void>();
  private centre: google.maps.LatLngLiteral;
  private zoom: number;
  private frame = 0;

  constructor(
    private readonly element: HTMLElement,
    private readonly options: google.maps.MapOptions,
  ) {
    super();
    this.centre = literal(options.center);
    this.zoom = options.zoom ?? 0;
    Object.assign(element.style, { position: 'relative', overflow: 'hidden', background: '#fff' });
    Object.assign(this.canvas.style, { position: 'absolute', width: '100%', height: '100%' });
    Object.assign(this.pane.style, { position: 'absolute', left: '50%', top: '50%' });
    element.dataset.fakeGoogle = String(options.mapTypeId);
    element.append(this.canvas, this.pane);
    element.addEventListener('click', (event) => this.emit('click', this.mouseEvent(event)));
    new ResizeObserver(() => this.redraw()).observe(element);
  }

  getZoom = (): number => this.zoom;
  setZoom = (zoom: number): void => this.moveCamera({ zoom });

  moveCamera({ center, zoom = this.zoom }: google.maps.CameraOptions): void {
    const { minZoom, maxZoom, isFractionalZoomEnabled } = this.options;
    const allowed = Math.min(maxZoom ?? 22, Math.max(minZoom ?? 0, zoom));
    this.zoom = isFractionalZoomEnabled ? allowed : Math.round(allowed);
    this.centre = center ? literal(center) : this.centre;
    this.redraw();
  }

  getBounds(): Pick<google.maps.LatLngBounds, 'toJSON'> {
    const { x, y } = this.halfSize();
    const { lat: north, lng: west } = this.fromPane(new Point(-x, -y)).toJSON();
    const { lat: south, lng: east } = this.fromPane(new Point(x, y)).toJSON();
    return { toJSON: () => ({ north, west, south, east }) };
  }

  halfSize(): Point {
    return new Point(this.element.clientWidth / 2, this.element.clientHeight / 2);
  }

  toPane(place: unknown): Point {
    const [at, middle] = [world(literal(place)), world(this.centre)];
    return new Point((at.x - middle.x) * 2 ** this.zoom, (at.y - middle.y) * 2 ** this.zoom);
  }

  fromPane(pixel: Point): LatLng {
    const middle = world(this.centre);
    const [x, y] = [middle.x + pixel.x / 2 ** this.zoom, middle.y + pixel.y / 2 ** this.zoom];
    const lat = (Math.atan(Math.exp(Math.PI * (1 - y / 128))) * 360) / Math.PI - 90;
    return new LatLng({ lat, lng: (x / 256 - 0.5) * 360 });
  }

  mouseEvent({ clientX, clientY }: MouseEvent): { latLng: LatLng } {
    const { left, top } = this.pane.getBoundingClientRect();
    return { latLng: this.fromPane(new Point(clientX - left, clientY - top)) };
  }

  /** The real map draws, and comes to rest, some time after it is told to move. */
  redraw(): void {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => {
      for (const draw of this.drawings) draw();
      this.emit('idle');
    });
  }
}
