import { toPixel } from '../../domain/geometry/mercator';
import type { LatLng } from '../../domain/geometry/point';

const PIN_GAP_PX = 52;

/** Each area joins the first pin that it would touch, so no two pins overlap. */
export function gathered<Area extends { location: LatLng }>(areas: Area[], zoom: number): Area[][] {
  const pins: { x: number; y: number; own: Area[] }[] = [];
  for (const area of areas) {
    const { x, y } = toPixel(area.location, zoom);
    const near = pins.find(
      (pin) => Math.max(Math.abs(pin.x - x), Math.abs(pin.y - y)) < PIN_GAP_PX,
    );
    if (near) near.own.push(area);
    else pins.push({ x, y, own: [area] });
  }
  return pins.map(({ own }) => own);
}
