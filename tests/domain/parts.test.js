import { describe, expect, test } from 'vitest';
import { importOutline } from '../../src/domain/geometry/imported';
import { distance, offset } from '../../src/domain/geometry/point';
import { divide, naturalAngle } from '../../src/domain/parts/divide';
import { seededRandom } from '../../src/domain/random';
import { joins, nextSlot, slotsLeft } from '../../src/domain/visits';
import { depthFaults } from '../../widgets/sampling/visit/start-values';
import { soundGrid } from '../support/cells';

const ORIGIN = { lat: 21, lng: -101 };
const at = (east, north) => offset(ORIGIN, east, north);
const ring = (...corners) => [...corners, corners[0]].map(([x, y]) => [at(x, y).lng, at(x, y).lat]);
const box = (x, y, width, height) =>
  ring([x, y], [x + width, y], [x + width, y + height], [x, y + height]);
const field = (...rings) => importOutline([rings]).outline;
const zone = (name, outline) => ({
  name,
  geometry: { type: 'MultiPolygon', coordinates: [[outline]] },
});

const SIXTY = field(box(0, 0, 1000, 600));

describe('a grid', () => {
  test('has whole cells in a field that they fit, numbered to and fro', () => {
    const parts = soundGrid(SIXTY, 60, { size: 100, angle: 0 });
    expect(parts).toHaveLength(60);
    for (const { hectares } of parts) expect(hectares).toBeCloseTo(1, 2);
    for (const [index, { location }] of parts.slice(1).entries())
      expect(distance(location, parts[index].location)).toBeCloseTo(100, -0.5);
  });

  test('gives a narrow strip at the edge to the cells beside it', () => {
    const parts = soundGrid(field(box(0, 0, 320, 200)), 6.4, { size: 100, angle: 0 });
    expect(parts.map(({ hectares }) => hectares.toFixed(1)).sort()).toEqual([
      '1.0',
      '1.0',
      '1.0',
      '1.0',
      '1.2',
      '1.2',
    ]);
  });

  test('starts at the angle of the sides', () => {
    const tilted = field(ring([0, 0], [400, 300], [280, 460], [-120, 160]));
    expect(naturalAngle(tilted)).toBe(-37);
    expect(soundGrid(tilted, 10, { size: 100, angle: -37 })).toHaveLength(10);
  });

  test('covers seeded star-shaped fields with a hole, at any size and angle', () => {
    const random = seededRandom(2718);
    for (let run = 0; run < 25; run++) {
      const corners = Array.from({ length: 14 }, (_, step) => {
        const [reach, turn] = [random(150, 500), (step * 2 * Math.PI) / 14];
        return [reach * Math.cos(turn), reach * Math.sin(turn)];
      });
      const outline = field(ring(...corners), box(-60, -40, 130, 90));
      soundGrid(
        outline,
        outline.areaSize,
        { size: random(40, 200), angle: random(-90, 90) },
        `run ${run}`,
      );
    }
  });

  test('is refused with its count when it would have too many cells, or one', () => {
    const faultAt = (size) => divide(SIXTY, { grid: { size, angle: 0 } }).fault;
    expect(faultAt(10)).toEqual({ reason: 'too_many_parts', count: 6000 });
    expect(faultAt(1).count).toBeCloseTo(600_000, -3);
    expect(faultAt(17)).toEqual({ reason: 'too_many_parts', count: 2065 });
    expect(faultAt(2000)).toEqual({ reason: 'too_few_parts', count: 1 });
  });
});

describe('zones and points', () => {
  const [west, east] = [zone('West', box(-50, -50, 650, 700)), zone('East', box(500, 0, 500, 600))];

  test('overlapping zones are named, or trimmed if that is asked for', () => {
    expect(divide(SIXTY, { zones: [west, east] }).fault).toEqual({
      reason: 'zones_overlap',
      names: ['West', 'East'],
    });
    const { parts } = divide(SIXTY, { zones: [west, east], trim: true });
    expect(parts.map(({ name, hectares }) => [name, Math.round(hectares)])).toEqual([
      ['West', 36],
      ['East', 24],
    ]);
  });

  test('a zone that another swallows, or that lies elsewhere, is named', () => {
    const faultWith = (other) => divide(SIXTY, { zones: [west, other], trim: true }).fault;
    expect(faultWith(zone('Inner', box(10, 10, 50, 50)))).toMatchObject({
      names: ['West', 'Inner'],
    });
    expect(faultWith(zone('Far', box(5000, 0, 50, 50)))).toEqual({
      reason: 'outside_area',
      names: ['Far'],
    });
  });

  test('points are numbered along a walk, and two at one place or one outside are named', () => {
    const points = [900, 100, 500].map((x) => ({ name: `P${x}`, location: at(x, 300) }));
    const faultWith = (name, location) =>
      divide(SIXTY, { points: [...points, { name, location }] }).fault;
    expect(divide(SIXTY, { points }).parts.map(({ name }) => name)).toEqual([
      'P100',
      'P500',
      'P900',
    ]);
    expect(faultWith('Twin', at(500.3, 300))).toEqual({
      reason: 'same_point',
      names: ['P500', 'Twin'],
    });
    expect(faultWith('Stray', at(-5, 300))).toEqual({ reason: 'outside_area', names: ['Stray'] });
  });
});

describe('a visit', () => {
  const depths = [
    { top: 0, bottom: 20 },
    { top: 20, bottom: 40 },
  ];

  test('goes down before it goes on, in either direction, and comes round to what was passed', () => {
    const bags = [
      { part: 3, depth: depths[0], status: 'VALIDATED' },
      { part: 1, depth: depths[0], status: 'REJECTED' },
    ];
    const left = slotsLeft(4, { depths, bags, skips: [{ part: 4, reason: 'Wet' }] });
    expect(left).toHaveLength(5);
    expect(nextSlot(left, 3, false)).toEqual({ part: 3, depth: depths[1] });
    expect(nextSlot(left, 4, false)).toEqual({ part: 1, depth: depths[0] });
    expect(nextSlot(left, 2, true)).toEqual({ part: 2, depth: depths[0] });
  });

  test('is joined by a start from before its end, on the same parts, within two weeks', () => {
    const visit = { divisionId: 'a', startDate: '2026-05-01T09:00Z', endDate: null };
    const start = (startDate, divisionId = 'a') => ({ divisionId, startDate });
    const ended = { ...visit, endDate: '2026-05-01T12:00Z' };
    expect(joins(start('2026-05-01T08:00Z'), ended)).toBe(true);
    expect(joins(start('2026-05-01T13:00Z'), ended)).toBe(false);
    expect(joins(start('2026-05-02T08:00Z', 'b'), visit)).toBe(false);
    expect(joins(start('2026-06-01T08:00Z'), visit)).toBe(false);
  });

  test('a depth that is upside down or repeated is pointed out', () => {
    expect(depthFaults(['0-20', '40-20'])).toEqual({ 'depths.1': 'not_a_depth' });
    expect(depthFaults(['0-20', '20'])).toEqual({ 'depths.1': 'repeated' });
  });
});
