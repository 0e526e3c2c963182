import { expect } from 'vitest';
import { checkForm } from '../../src/runtime/form-check';

export const ID = '00000000-0000-4000-8000-000000000001';

/** What a form would send for this input, having checked that nothing stops it. */
export function sent(call, given) {
  const { input, faults } = checkForm({ struct: call.request }, given);
  expect(faults).toEqual([]);
  return input;
}

/** The paths of the fields that a form would mark. */
export function faultyPaths(call, given) {
  return checkForm({ struct: call.request }, given).faults.map(({ path }) => path);
}
