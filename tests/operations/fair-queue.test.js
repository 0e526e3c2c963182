import { setImmediate as settle } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { FairQueue } from '../../src/server/platform/work/fair-queue';

const LIMITS = { running: 1, runningEach: 1, waiting: 6, waitingEach: 3, retryAfter: 7 };

/** A queue whose pieces of work are named by their requester's letter, and end when told to. */
function stage(limits) {
  const queue = new FairQueue({ ...LIMITS, ...limits });
  const started = [];
  const endings = [];
  function ask(name, more) {
    const work = () =>
      new Promise((end, fail) => started.push(name) && endings.push({ end, fail }));
    return queue.run({ key: name[0], ...more }, work).catch((error) => error);
  }
  async function finishAll() {
    for (await settle(); endings.length > 0; await settle()) endings.shift().end();
  }
  return { queue, started, endings, ask, finishAll };
}

test('requesters take turns, however much each has asked for', async () => {
  const { ask, started, finishAll } = stage();
  for (const name of ['a1', 'a2', 'a3', 'a4', 'b1', 'b2', 'c1']) ask(name);
  await finishAll();
  expect(started).toEqual(['a1', 'b1', 'c1', 'a2', 'b2', 'a3', 'a4']);
});

test('one requester cannot take every place, running or waiting', async () => {
  const { ask, started, finishAll, queue } = stage({ running: 2 });
  for (const name of ['a1', 'a2', 'a3', 'a4']) ask(name);
  expect(await ask('a5')).toMatchObject({ reason: 'busy', detail: { retryAfter: 7 } });
  for (const name of ['b1', 'c1', 'd1', 'e1']) ask(name);
  expect(await ask('f1')).toMatchObject({ reason: 'busy' });
  expect(started).toEqual(['a1', 'b1']);
  await finishAll();
  expect([started.length, queue.running, queue.waiting]).toEqual([8, 0, 0]);
});

test('work that fails or is left gives its place to the next, who is told so', async () => {
  const { ask, started, endings } = stage();
  const [leaver, places] = [new AbortController(), []];
  const failing = ask('a1');
  const left = ask('b1', { signal: leaver.signal });
  ask('c1', { onProgress: ({ ahead }) => places.push(ahead) });
  leaver.abort();
  expect(await left).toMatchObject({ name: 'AbortError' });
  endings[0].fail(new Error('Broken'));
  expect(await failing).toMatchObject({ message: 'Broken' });
  await settle();
  expect({ started, places }).toEqual({ started: ['a1', 'c1'], places: [2, 1] });
});
