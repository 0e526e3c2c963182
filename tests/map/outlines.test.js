import fc from 'fast-check';
import { expect, test } from 'vitest';
import { paintAll, project, shapeAt } from '../../src/map/leaflet/outlines';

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
