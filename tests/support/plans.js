import { expect } from 'vitest';
import { contains, ringsOf } from '../../src/domain/geometry/boundary';
import { planPoints } from '../../src/domain/plans';

const METRES_PER_DEGREE = 111_195;

/** Metres from a point to the nearest edge, worked out apart from the code under test. */
function clearance(boundary, { lat, lng }) {
  const east = METRES_PER_DEGREE * Math.cos((lat * Math.PI) / 180);
  let least = Infinity;
  for (const ring of ringsOf(boundary)) {
    const flat = ring.map((corner) => [
      (corner.lng - lng) * east,
      (corner.lat - lat) * METRES_PER_DEGREE,
    ]);
    flat.forEach(([x, y], index) => {
      const [dx, dy] = [flat.at(index - 1)[0] - x, flat.at(index - 1)[1] - y];
      const along = Math.max(0, Math.min(1, -(x * dx + y * dy) / (dx * dx + dy * dy) || 0));
      least = Math.min(least, Math.hypot(x + along * dx, y + along * dy));
    });
  }
  return least;
}

/** Plans points, and checks what every plan promises. */
export function soundPlan(boundary, request, label) {
  const plan = planPoints(boundary, request);
  const { points, margin } = plan;
  const faults = points.filter(
    (point) => !contains(boundary, point) || clearance(boundary, point) < 0.99 * margin - 0.02,
  );
  expect(faults, label).toEqual([]);
  expect(new Set(points.map((point) => JSON.stringify(point))).size, label).toBe(points.length);
  if (request.pattern !== 'grid') expect(points, label).toHaveLength(request.count);
  else
    expect(Math.abs(points.length - request.count), label).toBeLessThanOrEqual(
      Math.max(2, request.count / 3),
    );
  return plan;
}
