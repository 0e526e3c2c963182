import { expect, test } from 'vitest';
import { resumedStatus } from '../../src/domain/area-status';
import { offset } from '../../src/domain/geometry/point';
import { isDoubleTap, targetFor } from '../../src/domain/guidance';
import { materialOf, materialWithPackage, sampleToTakeUp } from '../../src/domain/sampling';
import { restoreDraft } from '../../src/runtime/draft-kind';
import { initialValues } from '../../widgets/agronomic-form/values';
import { SAMPLE_DRAFT } from '../../widgets/sampling/draft';
import { defaultDay } from '../../widgets/sampling/payload';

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

test('a package for plant tissue gives soil its plant, and leaves other materials alone', () => {
  const roots = { isPlantTissue: true, plantPart: 'Root' };
  const after = (sampleType, chosen, soilOnly = false) =>
    materialWithPackage({ sampleType, vegetableType: null }, chosen, soilOnly);
  expect(after('CLASSIC', roots)).toEqual({ sampleType: 'MAS_VEGETABLE', vegetableType: 'Root' });
  expect([after('COMPOST', roots), after('CLASSIC', roots, true), after('CLASSIC', null)]).toEqual([
    null,
    null,
    null,
  ]);
});

test('a sample is dated by its latest point, and never by the day its form was opened', () => {
  const noon = (day) => new Date(`${day}T12:00`).toISOString();
  const draft = (...days) => ({
    startedAt: noon('2026-02-26'),
    points: days.map((day) => ({ date: noon(day) })),
  });
  expect(SAMPLE_DRAFT.blank().details.day).toBeNull();
  expect(defaultDay(draft(), TODAY)).toBe(TODAY);
  expect(defaultDay(draft('2026-02-28', '2026-02-26'), TODAY)).toBe('2026-02-28');
  // Photos from cameras whose clocks are wrong.
  expect(defaultDay(draft('2008-10-22', '2031-01-01'), TODAY)).toBe('2026-02-26');

  const blank = SAMPLE_DRAFT.blank();
  const firstVersion = { ...blank, details: { ...blank.details, day: '2026-02-26' } };
  const dayOf = (stored) => restoreDraft(SAMPLE_DRAFT, stored).state.details.day;
  expect(dayOf(firstVersion)).toBeNull();
  expect(dayOf({ ...firstVersion, startedAt: noon('2026-02-26') })).toBe('2026-02-26');
});

test('a second core in one place settles no other planned point, and a double tap is one core', () => {
  const here = { lat: 21.05, lng: -101.6 };
  const [next, farther] = [offset(here, 50, 0), offset(here, 100, 0)];
  const last = { location: here, date: new Date(0).toISOString() };
  const walk = { next, left: [next, farther], last };
  expect(targetFor(offset(here, 2, 0), walk)).toBeUndefined();
  expect(targetFor(offset(here, 30, 0), walk)).toBe(next);
  expect(targetFor(farther, walk)).toBe(farther);
  expect([300, 5000].map((now) => isDoubleTap(here, last, now))).toEqual([true, false]);
  expect(isDoubleTap(next, last, 300)).toBe(false);
});

test('a sampled area goes back to sampled on a phone that knows only its planned round', () => {
  const area = { status: 'LAYOUT', previousStatus: 'COMPLETED' };
  expect(resumedStatus(area, ['NOT_STARTED'])).toBe('COMPLETED');
  expect(resumedStatus(area, ['CANCELLED'])).toBe('NOT_STARTED');
});

test('land that was saved as sterile by mistake goes back to its own cycle', () => {
  const cycle = { _id: 'c', plantDate: '2026-01-01', harvestDate: '2026-06-01', crop: {} };
  const area = { landUse: 'sterile', cropCycles: [cycle] };
  expect(initialValues(area, TODAY).cropCycleId).toBe('c');
  expect(initialValues(area, '2026-07-01').cropCycleId).toBe('');
});
