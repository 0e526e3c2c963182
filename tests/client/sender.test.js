import { expect, test } from 'vitest';
import { ApiError } from '../../src/client/api-error';
import { createSender, Unanswered } from '../../src/client/sender';
import { createAttempts } from '../../src/runtime/form-attempts';

const add = { path: 'add', effect: 'write' };

/** Honours idempotency keys. Each of `faults` loses one `request` or one `reply`. */
function faultyServer(...faults) {
  const kept = new Map();
  const done = [];
  async function call(_call, input, { key }) {
    const fault = faults.shift();
    if (fault === 'request') throw new ApiError('offline');
    if (!kept.has(key)) kept.set(key, { input, count: done.push(input.name) });
    if (fault === 'reply') throw new ApiError('offline');
    if (kept.get(key).input.name !== input.name) throw new ApiError('key_reused');
    return kept.get(key);
  }
  const send = createSender(call, [0]);
  const attempts = createAttempts();
  const submit = (name) => attempts.submit(name, () => send(add, { name }));
  return { done, send, submit };
}

test('a lost reply is found out without the user', async () => {
  const { send, done } = faultyServer('reply');
  expect(await send(add, { name: 'a' })).toMatchObject({ count: 1 });
  expect(done).toEqual(['a']);
});

test('a write that stays unanswered says so, and is done once however often it is tried', async () => {
  const { send, done } = faultyServer('reply', 'request');
  await expect(send(add, { name: 'a' })).rejects.toBeInstanceOf(Unanswered);
  await send(add, { name: 'a' });
  expect(done).toEqual(['a']);
});

test('outside a form another input is another write, after which the first can be made anew', async () => {
  const { send, done } = faultyServer('reply', 'reply');
  await expect(send(add, { name: 'on' })).rejects.toThrow();
  await send(add, { name: 'off' });
  await send(add, { name: 'on' });
  expect(done).toEqual(['on', 'off', 'on']);
});

test('a corrected form is sent in place of a submission that never arrived', async () => {
  const { submit, done } = faultyServer('request', 'request');
  await expect(submit('typo')).rejects.toThrow();
  expect(await submit('right')).toMatchObject({ result: { count: 1 } });
  expect(done).toEqual(['right']);
});

test.each([
  ['first', ['reply', 'reply', 'request', 'request']],
  ['second', ['request', 'request', 'reply', 'reply']],
])('a form learns that its %s submission was done, and can finish it', async (saved, faults) => {
  const { submit, done } = faultyServer(...faults);
  await expect(submit('first')).rejects.toThrow();
  await expect(submit('second')).rejects.toThrow();
  const { earlier } = await submit('third');
  expect(earlier.values).toBe(saved);
  expect(await earlier.finish()).toMatchObject({ input: { name: saved } });
  expect(await submit('fourth')).toEqual({ earlier });
  expect(done).toEqual([saved]);
});
