import { expect, test } from 'vitest';
import { readAs } from '../../src/formats/readers';
import { historyBatches, valuesIn } from '../../src/parts/past-results/batches';
import {
  layoutOf,
  NO_CHOICES,
  placeKey,
  planOf,
  surveyOf,
} from '../../src/parts/past-results/plan';
import { square } from '../support/shapes';

const area = (_id, name, west) => ({
  _id,
  name,
  location: null,
  polygon: square(west, 20, 0.01).map(([lng, lat]) => ({ lat, lng })),
});
const AREAS = [
  area('a', 'Lote 7', -99.005),
  area('b', 'Peñón', -101),
  area('c', 'Twin', -102),
  area('d', 'Twin', -103),
];

async function planned(lines, given = {}, mapping = {}) {
  const choices = { ...NO_CHOICES, ...given };
  const results = await readAs('results', Buffer.from(lines.join('\n')), { mapping });
  const survey = surveyOf(results, AREAS, choices.client);
  return { results, survey, ...planOf(results, survey, AREAS, choices) };
}
const idsOf = ({ rows }) =>
  rows
    .map(({ areaId }) => areaId)
    .sort()
    .join('');

test('rows are matched by name or position, and never when those are in doubt', async () => {
  const file = [
    'Sample,Field,Date,Longitude,Latitude,pH',
    '1,LOTE-07,2021-05-01,,,6.20',
    '2,Hill,2021-05-01,-100.995,20.005,6.1',
    '3,Twin,2021-05-01,-102.995,20.005,6.1',
    '4,Twin,2021-05-01,,,6.1',
    '5,Lote 7,2021-05-01,-100.995,20.005,6.1',
    '6,Lote 70,2021-05-01,,,6.1',
  ];
  const plan = await planned(file);
  const { places } = plan.survey;
  expect(places.map(({ match, areaId }) => match + areaId).join(' ')).toBe(
    'several conflict none namea positionb positiond',
  );
  expect(plan.rows[0].values).toMatchObject([{ test: 'ph', value: 6.2, digits: '6.20' }]);

  const answers = {
    [placeKey(places[2])]: 'c',
    [placeKey(places[3])]: '',
    [placeKey(places[0])]: 'gone',
  };
  expect(idsOf(await planned(file, { answers }))).toBe('bcd');
  expect(layoutOf(plan.results, { answers }).answers.map(({ answer }) => answer)).toEqual([
    'c',
    'gone',
  ]);
});

test('metres are matched once their grid is named', async () => {
  const file = ['Sample,Date,X,Y,pH', '1,2021-05-01,500000,2212000,6.1'];
  expect((await planned(file)).need).toBe('answers');
  expect(idsOf(await planned(file, {}, { grid: 'EPSG:32614' }))).toBe('a');
});

test('a date and a depth are given only to rows that have none', async () => {
  const file = ['Field,Date,Depth (cm),pH', 'Lote 7,2021-05-01,20-40,6.1', 'Peñón,,,6.3'];
  expect((await planned(file)).need).toBe('date');
  expect(await planned(file, { date: '2199-01-01' })).toMatchObject({ need: 'past', line: 3 });
  expect((await planned(file, { date: '2020-01-01', depth: 'deep' })).need).toBe('depth');
  expect((await planned(file, { date: '2020-01-01', depth: '0-20' })).rows).toMatchObject([
    { date: '2021-05-01', depth: { top: 20, bottom: 40 } },
    { date: '2020-01-01', depth: { top: 0, bottom: 20 } },
  ]);
});

test('rows that have only a year get the chosen day of that year', async () => {
  const lines = ['Field,Year,pH', `${AREAS[0].name},2020,6`, `${AREAS[0].name},2021,7`];
  const { rows } = await planned(lines, { date: '2024-02-29' });
  expect(rows.map(({ date }) => date)).toEqual(['2020-02-29', '2021-02-28']);
});

test("another client's field of the same name is not imported", async () => {
  const file = [
    'Sample,Client,Field,Date,pH',
    '1,Ana,Lote 7,2021-05-01,6.1',
    '2,Luis,Lote 7,2021-05-01,7.4',
  ];
  expect((await planned(file)).need).toBe('client');
  expect((await planned(file, { client: 'Luis' })).rows).toMatchObject([
    { values: [{ value: 7.4 }] },
  ]);
});

test('organisms in rows are asked about, and replicates are kept apart', async () => {
  const file = [
    'Field,Date,Organism,Concentration (copies/g)',
    'Lote 7,2021-05-01,Novus ignotus,100',
    'Lote 7,2021-05-01,Novus ignotus,300',
    'Lote 7,2021-05-01,Fusarium oxysporum,ND',
  ];
  expect((await planned(file)).need).toBe('organisms');
  const { rows } = await planned(file, { answers: { 'organism:Novus ignotus': 'beneficial' } });
  expect(rows.map(({ values }) => values)).toMatchObject([
    [
      { kind: 'beneficial', value: 100, unit: 'copies/g' },
      { kind: 'threat', outcome: 'notDetected' },
    ],
    [{ value: 300 }],
  ]);
});

test("batches hold about 5,000 values, and never part an area's rows of one day", () => {
  const values = Array(30).fill({ test: 'ph', value: 6 });
  const rows = Array.from({ length: 700 }, (_, at) => ({
    areaId: String(at % 7),
    date: '2020-01-01',
    values,
  }));
  expect(historyBatches(rows).map(valuesIn)).toEqual(Array(7).fill(3000));
  const daily = rows.map((row, at) => ({ ...row, date: String(at) }));
  expect(historyBatches(daily).map(valuesIn)).toEqual([4980, 4980, 4980, 4980, 1080]);
});
