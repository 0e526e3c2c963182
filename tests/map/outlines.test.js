import fc from 'fast-check';
import { expect, test } from 'vitest';
import { paintAll, project, shapeAt } from '../../src/map/leaflet/outlines';
import { cornersToKeep } from '../../src/map/leaflet/simplify';

const square = (lat, lng, side) =>
  [
    [0, 0],
    [0, side],
    [side, side],
    [side, 0],
  ].map(([north, east]) => ({ lat: lat + north, lng: lng + east }));
const shapeOf = (id, rings, tappable = true) =>
  project({
    id,
    tappable,
    figure: { kind: 'polygon', rings },
    paint: { stroke: '#fff', weight: 2, fill: '#0f0' },
  });
const CLOSE = 2 ** 17;

function tapped(items, lat, lng, scale = CLOSE) {
  const { left, top } = shapeOf('', [[{ lat, lng }]]);
  return shapeAt(items, left, top, scale)?.id;
}

test('a tap finds the uppermost field, and nothing in a hole or beside it, anywhere on Earth', () => {
  const place = fc.tuple(fc.integer({ min: -70, max: 70 }), fc.integer({ min: -179, max: 179 }));
  fc.assert(
    fc.property(place, ([lat, lng]) => {
      const items = [
        shapeOf('holed', [square(lat, lng, 0.01), square(lat + 0.004, lng + 0.004, 0.002)]),
        shapeOf('upper', [square(lat, lng, 0.002)]),
        shapeOf('inert', [square(lat, lng, 0.01)], false),
      ];
      const at = (offset) => tapped(items, lat + offset, lng + offset);
      expect([0.001, 0.003, 0.005, 0.011].map(at)).toEqual([
        'upper',
        'holed',
        undefined,
        undefined,
      ]);
    }),
    { seed: 7 },
  );
});

test('a field too small to outline is a dot in its own colour, and can still be tapped', () => {
  const [near, far] = [
    shapeOf('near', [square(0, 0, 0.001)]),
    shapeOf('far', [square(0, 90, 0.001)]),
  ];
  const scale = 2 ** 8;
  const dots = [];
  const context = { fillRect: (x, y, width) => dots.push([context.fillStyle, width]) };
  paintAll(context, [near, far], {
    scale,
    x: scale * 128 - 50,
    y: scale * 128 - 50,
    width: 100,
    height: 100,
  });
  expect(dots).toEqual([['#0f0', 2]]);
  expect(tapped([near], 0.01, 0.01, scale)).toBe('near');
});

function distanceToSide([x, y], [fromX, fromY], [toX, toY]) {
  const [runX, runY] = [toX - fromX, toY - fromY];
  const share = ((x - fromX) * runX + (y - fromY) * runY) / (runX ** 2 + runY ** 2) || 0;
  const along = Math.max(0, Math.min(1, share));
  return Math.hypot(x - fromX - along * runX, y - fromY - along * runY);
}

test('a simplified outline keeps its ends, and passes within the tolerance of every corner', () => {
  const coordinate = fc.integer({ min: 0, max: 20 });
  const lines = fc.array(fc.tuple(coordinate, coordinate), { minLength: 1, maxLength: 60 });
  fc.assert(
    fc.property(lines, fc.boolean(), (line, isClosed) => {
      const corners = isClosed ? [...line, line[0]] : line;
      const kept = cornersToKeep(corners.flat(), 3).map((index) => index / 2);
      expect([kept[0], kept.at(-1)]).toEqual([0, corners.length - 1]);
      kept.slice(1).forEach((to, side) => {
        const from = kept[side];
        for (const corner of corners.slice(from, to))
          expect(distanceToSide(corner, corners[from], corners[to])).toBeLessThan(3.001);
      });
    }),
    { seed: 7 },
  );
});

test('corners along a straight side are left out', () => {
  const path = [0, 0, 5, 0.1, 10, 0, 10, 5, 10, 10, 0, 0];
  expect(cornersToKeep(path, 0.5)).toEqual([0, 4, 8, 10]);
});
