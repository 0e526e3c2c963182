import { expect, test } from 'vitest';
import { list, name, notes, number, shape } from '../../src/contract/toolkit';
import { checkForm } from '../../src/runtime/form-check';

const struct = shape({ name, notes, points: list(shape({ depth: number(0, 100) })) });
const values = { name: ' North ', notes: '  ', points: [{ depth: '12,5' }] };

test('typed values become the input: trimmed, with numbers read and blanks dropped', () => {
  expect(checkForm({ struct }, values)).toEqual({
    input: { name: 'North', points: [{ depth: 12.5 }] },
    faults: [],
  });
});

test('each fault has the path of its field in the input, and its limit', () => {
  const toInput = ({ depths }) => ({ name: '', points: depths.map((depth) => ({ depth })) });
  expect(checkForm({ struct, toInput }, { depths: ['1', '101', 'deep'] })).toEqual({
    faults: [
      { path: 'name', reason: 'required' },
      { path: 'points.1.depth', reason: 'too_large', max: 100 },
      { path: 'points.2.depth', reason: 'not_a_number' },
    ],
  });
});

test("a screen's own rule stops valid input, and is told before the struct's fault", () => {
  const rules = () => ({ name: 'repeated', notes: false, points: undefined });
  const own = { path: 'name', reason: 'repeated' };
  expect(checkForm({ struct, rules }, values)).toEqual({ faults: [own] });
  expect(checkForm({ struct, rules }, { ...values, name: '' }).faults[0]).toEqual(own);
});
