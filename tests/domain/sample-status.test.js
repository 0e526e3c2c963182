import { expect, test } from 'vitest';
import { isDue, shownDate } from '../../src/domain/sample-dates';
import { canMove, progressOf } from '../../src/domain/sample-progress';
import { SAMPLE_STATUSES } from '../../src/domain/sample-status';
import { materialsFor } from '../../src/domain/samples';
import { symptomsOf } from '../../src/domain/symptoms';

const ALLOWED = [
  'NOT_STARTED > IN_PROGRESS',
  'NOT_STARTED > CANCELLED',
  'IN_PROGRESS > VALIDATED',
  'IN_PROGRESS > CANCELLED',
  'VALIDATED > SENT',
  'VALIDATED > RECEIVED',
  'VALIDATED > CANCELLED',
  'VALIDATED > REJECTED',
  'SENT > RECEIVED',
  'SENT > REJECTED',
  'RECEIVED > MEASURING',
  'RECEIVED > REJECTED',
  'MEASURING > MEASURED',
  'MEASURING > REJECTED',
  'MEASURED > VALUATING',
  'VALUATING > VALUATED',
];

test.each([
  ['INITIAL', ALLOWED],
  ['MONITORING', ALLOWED.filter((step) => step !== 'MEASURED > VALUATING')],
])('of every pair of statuses, a sample of type %s may take only these steps', (type, allowed) => {
  const steps = SAMPLE_STATUSES.flatMap((status) =>
    SAMPLE_STATUSES.filter((to) => canMove({ status, tracingStatus: type }, to)).map(
      (to) => `${status} > ${to}`,
    ),
  );
  expect(steps).toEqual(allowed);
});

test.each([
  ['INITIAL', [0, 14.29, 28.58, 35.73, 42.87, 57.16, 71.45, 71.45, 100]],
  ['MONITORING', [0, 20, 40, 50, 60, 80, 100]],
])('progress of a sample of type %s', (tracingStatus, values) => {
  const statuses = SAMPLE_STATUSES.slice(0, values.length);
  expect(statuses.map((status) => progressOf({ status, tracingStatus }))).toEqual(values);
});

test('a planned round is due from its day until it is started', () => {
  const round = { status: 'NOT_STARTED', dueDate: '2026-05-10' };
  const days = ['2026-05-09', '2026-05-10', '2026-06-01'];
  expect(days.map((today) => isDue(round, today))).toEqual([false, true, true]);
  expect(isDue({ ...round, status: 'IN_PROGRESS' }, '2026-06-01')).toBe(false);
});

test('a sample shows no date, then its start, then its end', () => {
  expect(shownDate({ startDate: null, endDate: null })).toBe(null);
  expect(shownDate({ startDate: 'start', endDate: null })).toBe('start');
  expect(shownDate({ startDate: 'start', endDate: 'end' })).toBe('end');
});

test('only soil can be corrected to another material', () => {
  expect(materialsFor('CLASSIC', false)).toEqual(['CLASSIC', 'MAS_VEGETABLE']);
  expect(materialsFor('CLASSIC', true)).toEqual(['CLASSIC']);
  expect(materialsFor('COMPOST', false)).toEqual(['COMPOST']);
});

test.each(
  'avocado blackberry raspberry strawberry blueberry orange chillyPepper cucumber tomato potato asparagus'.split(
    ' ',
  ),
)('%s has symptoms of its own, each once', (crop) => {
  const symptoms = symptomsOf(crop);
  expect(symptoms.length).toBeGreaterThan(symptomsOf('constructor').length);
  expect(new Set(symptoms).size).toBe(symptoms.length);
});
