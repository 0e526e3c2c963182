import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ringsOf } from '../../src/domain/geometry/boundary';
import { distance } from '../../src/domain/geometry/point';
import { defaultCount, PLAN_PATTERNS } from '../../src/domain/plans';
import { readAs } from '../../src/formats/readers';
import { soundGrid } from '../support/cells';
import { soundPlan } from '../support/plans';
import { realFiles } from '../support/real-files';

const FILES = realFiles('boundaries').filter(({ features }) => features.length > 0);
/** Of each file's holed fields, and of its concave ones. */
const AT_MOST = Number(process.env.EDAFO_PLAN_FIELDS ?? 8);

function isConcave(ring) {
  const turns = ring.slice(1).map(([x, y], index, open) => {
    const [[ax, ay], [bx, by]] = [open.at(index - 2), open.at(index - 1)];
    return Math.sign((bx - ax) * (y - by) - (by - ay) * (x - bx));
  });
  return turns.includes(1) && turns.includes(-1);
}

function perimeterOf(geometry) {
  return ringsOf({ geometry })
    .flatMap((ring) => ring.slice(1).map((corner, index) => distance(corner, ring[index])))
    .reduce((sum, length) => sum + length);
}

describe.skipIf(FILES.length === 0)('plans and cells on real fields', () => {
  const seen = { holed: 0, concave: 0 };

  test.each(FILES)('$name', async ({ name, path, assumed_crs: crs }) => {
    const { areas } = await readAs('boundaries', readFileSync(path), { crs });
    // One file repeats its largest field several times.
    const distinct = [...new Map(areas.map((area) => [area.ha, area])).values()];
    const having = (quality) =>
      distinct.filter(({ geometry }) => geometry.coordinates.some(quality)).slice(0, AT_MOST);
    const holed = having((rings) => rings.length > 1);
    const concave = having((rings) => rings.length === 1 && isConcave(rings[0]));
    seen.holed += holed.length;
    seen.concave += concave.length;

    for (const { index, ha, geometry, location } of [...holed, ...concave]) {
      const grid = {
        size: Math.sqrt((ha * 10_000) / (8 + (index % 40))),
        angle: (index * 37) % 90,
      };
      soundGrid({ polygon: [], geometry, location }, ha, grid, `${name}, feature ${index}, cells`);
      for (const pattern of PLAN_PATTERNS) {
        const request = { pattern, count: defaultCount(pattern, ha), seed: index + 1 };
        const label = `${name}, feature ${index}, ${ha} ha, ${pattern}`;
        const { margin } = soundPlan({ polygon: [], geometry, location }, request, label);
        // Only a plot that is a few strides wide, on the whole, may give up the usual margin.
        if ((2 * ha * 10_000) / perimeterOf(geometry) > 30) expect(margin, label).toBe(10);
      }
    }
  });

  test('they include holed and concave ones', () => {
    expect(Math.min(seen.holed, seen.concave)).toBeGreaterThan(10);
  });
});
