import { expect, test } from 'vitest';
import {
  consistentPractices,
  cropCycleFaults,
  currentCycle,
  daysGrowing,
  readyToSample,
} from '../../src/domain/crop-cycles';

test.each([
  ['2024-02-27', null],
  ['2024-02-28', 0],
  ['2024-03-01', 2],
  ['2024-04-01', 33],
  ['2024-04-02', null],
])('on %s the crop has grown for %s days', (today, days) => {
  expect(daysGrowing({ plantDate: '2024-02-28', harvestDate: '2024-04-01' }, today)).toBe(days);
});

test('crop land needs a crop and both dates, in order, and sterile land nothing', () => {
  expect(cropCycleFaults({ landUse: 'sterile' })).toEqual({});
  expect(Object.keys(cropCycleFaults({ landUse: 'cropLand' }))).toEqual([
    'cropCycle',
    'startDate',
    'endDate',
  ]);
  const backwards = {
    landUse: 'cropLand',
    cropCycle: 'corn',
    startDate: '2024-02-02',
    endDate: '2024-02-01',
  };
  expect(cropCycleFaults(backwards)).toEqual({ endDate: 'before_start' });
});

test('sterile land has no current cycle, and may be sampled without one', () => {
  expect(currentCycle({ landUse: 'cropLand', cropCycles: ['old', 'new'] })).toBe('new');
  expect(currentCycle({ landUse: 'sterile', cropCycles: ['old'] })).toBeUndefined();
  expect([readyToSample('sterile', false), readyToSample(null, false)]).toEqual([true, false]);
});

test('the practice chosen last wins between "none" and the others', () => {
  expect(consistentPractices(['TILLAGE', 'NONE'])).toEqual(['NONE']);
  expect(consistentPractices(['NONE', 'TILLAGE'])).toEqual(['TILLAGE']);
});
