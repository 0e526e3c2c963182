/** The small values and the events of the Maps JavaScript API. */

export class LatLng implements Pick<google.maps.LatLng, 'lat' | 'lng' | 'toJSON'> {
  constructor(private readonly at: google.maps.LatLngLiteral) {}
  lat = (): number => this.at.lat;
  lng = (): number => this.at.lng;
  toJSON = (): google.maps.LatLngLiteral => ({ ...this.at });
}

export class Point implements Pick<google.maps.Point, 'x' | 'y'> {
  constructor(
    public x: number,
    public y: number,
  ) {}
}

type Listener = (event?: { latLng: LatLng }) => void;

export class Emitter implements Pick<google.maps.MVCObject, 'addListener'> {
  private readonly listeners = new Set<{ name: string; listener: Listener }>();

  addListener(name: string, listener: Listener): google.maps.MapsEventListener {
    const entry = { name, listener };
    this.listeners.add(entry);
    return { remove: () => void this.listeners.delete(entry) };
  }

  emit(name: string, event?: { latLng: LatLng }): void {
    for (const entry of [...this.listeners]) if (entry.name === name) entry.listener(event);
  }
}

/** The API takes a place in either form, and throws on anything else. */
export function literal(place: unknown): google.maps.LatLngLiteral {
  const at = place instanceof LatLng ? place.toJSON() : (place as google.maps.LatLngLiteral);
  if (!Number.isFinite(at.lat) || !Number.isFinite(at.lng))
    throw new Error('InvalidValueError: not a LatLng or LatLngLiteral with finite coordinates');
  return at;
}
