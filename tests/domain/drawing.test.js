import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  addCorner,
  addRing,
  chooseRing,
  drawingOf,
  newDrawing,
  removeRing,
  rolesOf,
} from '../../src/domain/geometry/drawing';
import { asGiven, editableRings, measureRings } from '../../src/domain/geometry/edited-outline';
import { measureOutline } from '../../src/domain/geometry/given-outline';
import { shapeKey } from '../../src/domain/geometry/imported';
import { offset } from '../../src/domain/geometry/point';
import { readAs } from '../../src/formats/readers';
import { cornersToShow } from '../../src/parts/map/drawing-layers';
import { realFiles } from '../support/real-files';

const at = (east, north) => offset({ lat: 21.05, lng: -101.6 }, east, north);
const square = (from, side) => [
  at(from, from),
  at(from + side, from),
  at(from + side, from + side),
  at(from, from + side),
];
const [FIELD, POND, ISLAND, PLOT] = [
  square(0, 400),
  square(100, 200),
  square(150, 100),
  square(500, 100),
];
const sizeOf = ({ rings }) => measureRings(rings).outline.areaSize;

test('a ring inside the area is a hole, and one outside it or inside a hole is a part', () => {
  let drawing = newDrawing(FIELD);
  for (const ring of [POND, ISLAND, PLOT]) drawing = ring.reduce(addCorner, addRing(drawing));
  expect(rolesOf(addRing(drawing))).toEqual(['part', 'hole', 'part', 'part', 'new']);
  expect(sizeOf(drawing)).toBeCloseTo(16 - 4 + 1 + 1, 1);
  expect(chooseRing(addRing(drawing), 1)).toMatchObject({ rings: drawing.rings, active: 1 });
});

test('removing a hole gives its land back, and a part takes its holes with it', () => {
  const rings = [FIELD, POND, PLOT];
  expect(sizeOf(removeRing(drawingOf(rings, 1)))).toBeCloseTo(17, 1);
  expect(removeRing(drawingOf(rings, 0)).rings).toEqual([PLOT]);
});

test('a tap on a finished ring goes into its nearest side', () => {
  for (const tap of [at(200, -100), at(500, 200), at(200, 500), at(-100, 200)])
    expect(sizeOf(addCorner(drawingOf([FIELD]), tap))).toBeCloseTo(16 + 2, 1);
});

test('rings that cross, or one that is unfinished, make no outline', () => {
  expect(measureRings([FIELD, square(300, 200)]).fault).toMatchObject({
    reason: 'crossed',
    at: {},
  });
  expect(measureRings([FIELD, POND.slice(0, 2)]).fault.reason).toBe('too_few_points');
});

test('a stored corner keeps its 7 decimals, and a tapped one gets 5', () => {
  const stored = { lat: 21.0500001, lng: -101.6000001 };
  const { outline } = measureRings([[stored, ...FIELD.slice(1)]]);
  expect(outline.polygon).toContainEqual(stored);
  expect(outline.polygon).toContainEqual({ lat: 21.0536, lng: -101.6 });
  expect(shapeKey(measureOutline(asGiven(outline)).outline)).toBe(shapeKey(outline));
  expect(asGiven(measureRings([FIELD]).outline).geometry).toBeUndefined();
});

test('a long ring has handles only where the map is looking', () => {
  const ring = Array.from({ length: 500 }, (_unused, index) => ({ lat: 1, lng: index / 10 }));
  const view = (east) => ({ south: 0, north: 2, west: 0.95, east });
  expect(cornersToShow(ring, view(60))).toBeNull();
  expect(cornersToShow(ring, view(1.25)).map(([index]) => index)).toEqual([10, 11, 12]);
});

const FILES = realFiles('boundaries').filter(({ name }) => /multipart|hole/.test(name));

test.each(FILES)(
  '$name is the same after an edit that moves nothing',
  async ({ path, total_ha }) => {
    const { areas } = await readAs('boundaries', readFileSync(path));
    let total = 0;
    for (const { geometry } of areas) {
      const stored = measureOutline({ geometry }).outline;
      const saved = measureOutline(asGiven(measureRings(editableRings(stored)).outline)).outline;
      expect(shapeKey(saved)).toBe(shapeKey(stored));
      total += saved.areaSize;
    }
    expect(total / total_ha).toBeCloseTo(1, 3);
  },
);
