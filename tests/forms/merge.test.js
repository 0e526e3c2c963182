import { expect, test } from 'vitest';
import { mergeChanges } from '../../src/runtime/form-merge';

test("each side's changes stay, and the user's own where both changed a field", () => {
  const start = { name: 'Ana', phone: '1', email: 'a' };
  const mine = { name: 'Ana', phone: '2', email: 'mine' };
  const theirs = { name: 'Anna', phone: '1', email: 'theirs' };
  expect(mergeChanges(start, mine, theirs)).toEqual({ name: 'Anna', phone: '2', email: 'mine' });
});

test('a permission that someone else removed does not come back with one that the user adds', () => {
  const [start, mine, theirs] = [
    ['a', 'b', 'c'],
    ['a', 'b', 'd'],
    ['b', 'c', 'e'],
  ];
  const merged = mergeChanges({ set: start }, { set: mine }, { set: theirs });
  expect(merged.set).toEqual(['b', 'd', 'e']);
});

test("both sides' photos are kept, and rows with no identity are never mixed", () => {
  const merged = mergeChanges(
    { photos: [], doses: [{ dose: 1 }] },
    { photos: [{ img: 'mine' }], doses: [{ dose: 2 }] },
    { photos: [{ img: 'theirs' }], doses: [{ dose: 3 }] },
  );
  expect(merged).toEqual({ photos: [{ img: 'mine' }, { img: 'theirs' }], doses: [{ dose: 2 }] });
});

test('two people who fill in different rows both keep theirs', () => {
  const rows = (ph, potassium) => ({
    rows: [
      { _id: 'ph', value: ph },
      { _id: 'k', value: potassium },
    ],
  });
  expect(mergeChanges(rows('', ''), rows('6.5', ''), rows('', '120'))).toEqual(rows('6.5', '120'));
});
