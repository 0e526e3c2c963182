/** Seeded histories, and what they should show. It shares no code with the rules that it checks. */
import { seededRandom } from '../../src/domain/random';

export const THREATS = ['Fusarium oxysporum', 'Rhizoctonia solani', 'Meloidogyne incognita'];
const DEPTHS = [
  { top: 0, bottom: 20 },
  { top: 20, bottom: 40 },
];

export const dayBefore = (days) =>
  new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

const levelOf = (value) => (value > 1e5 ? 'high' : value >= 1e3 ? 'medium' : 'low');

/** An area's readings as `{ areaId, age, test, depth, value }`. A value of 0 is not detected. */
export function randomHistory(areaId, seed) {
  const random = seededRandom(7919 * seed);
  const pick = (items) => items[Math.floor(random(0, items.length))];
  const ages = [400, 300, 181, 180, 90, 10].filter(() => random() < 0.45);
  return ages.flatMap((age) => [
    { areaId, age, test: 'ph', depth: DEPTHS[0], value: pick([5.5, 6.5, 7.5]) },
    ...THREATS.flatMap((test) =>
      DEPTHS.filter((_depth, at) => random() < (at === 0 ? 0.6 : 0.15)).map((depth) => {
        const value = pick([0, 0, 300, 599, 600, 4000, 50_000, 200_000]);
        return { areaId, age, test, depth, value };
      }),
    ),
  ]);
}

export function asImportRow({ areaId, age, test, depth, value }) {
  const threat =
    test === 'ph' ? {} : { unit: 'copies/g', level: value ? levelOf(value) : undefined };
  return { areaId, date: dayBefore(age), depth, values: [{ test, value, ...threat }] };
}

/** How an area stood so many days ago, over its threats or one of them. Null with no result. */
export function expectedStanding(history, { test, daysAgo = 0, limit = 180 } = {}) {
  const known = history.filter((one) => one.age >= daysAgo && (!test || one.test === test));
  if (known.length === 0) return null;
  const series = THREATS.flatMap((name) =>
    DEPTHS.map((depth) => known.filter((one) => one.test === name && one.depth === depth)),
  ).filter((own) => own.length > 0);
  const latest = series.map((own) => {
    const [now, before] = own.toSorted((a, b) => a.age - b.age);
    const rank = now.value ? ['low', 'medium', 'high'].indexOf(levelOf(now.value)) : -1;
    return {
      ...now,
      rank,
      rises: Boolean(before) && now.value > 0 && now.value >= 2 * before.value,
    };
  });
  const worst = Math.max(...latest.map(({ rank }) => rank));
  const deciding = latest.length > 0 ? latest.filter(({ rank }) => rank === worst) : known;
  const age = Math.min(...deciding.map((one) => one.age));
  return {
    level: ['low', 'medium', 'high'][worst] ?? null,
    date: dayBefore(age),
    tested: latest.length > 0,
    high: worst === 2,
    rising: latest.some(({ rises }) => rises),
    old: age - daysAgo > limit,
  };
}
