import { expect, test } from 'vitest';
import { materialOf, sampleToTakeUp } from '../../src/domain/sampling';

const TODAY = '2026-03-01';
const round = (dueDate) => ({ status: 'NOT_STARTED', dueDate, samplerId: null });
const started = (samplerId) => ({ status: 'IN_PROGRESS', dueDate: null, samplerId });

test("sampling takes up one's own sample, then the earliest round within 14 days, and no colleague's", () => {
  const [overdue, soon, later] = ['2026-02-01', '2026-03-15', '2026-03-16'].map(round);
  const [mine, theirs] = ['me', 'them'].map(started);
  const takenUp = (...samples) => sampleToTakeUp(samples, 'me', TODAY);
  expect(takenUp(later, soon, theirs, overdue, mine)).toBe(mine);
  expect(takenUp(later, soon, theirs, overdue)).toBe(overdue);
  expect(takenUp(later, soon, theirs)).toBe(soon);
  expect(takenUp(later, theirs, { ...mine, status: 'VALIDATED' })).toBeUndefined();
});

test('a material is as the sampler says, or else as the package needs', () => {
  const roots = { isPlantTissue: true, plantPart: 'Root' };
  const soil = { sampleType: 'CLASSIC', vegetableType: null };
  const plant = (vegetableType) => ({ sampleType: 'MAS_VEGETABLE', vegetableType });
  expect(materialOf({}, null, false)).toEqual(soil);
  expect(materialOf({}, roots, false)).toEqual(plant('Root'));
  expect(materialOf({ vegetableType: 'Leaf' }, roots, false)).toEqual(plant('Leaf'));
  expect(materialOf({ sampleType: 'CLASSIC' }, roots, false)).toEqual(soil);
  expect(materialOf(plant('Leaf'), roots, true)).toEqual(soil);
});
