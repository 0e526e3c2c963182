import { expect, test } from 'vitest';
import { anyText, shape } from '../../src/contract/toolkit';
import { openDraft } from '../../src/runtime/draft';
import { restoreDraft } from '../../src/runtime/draft-kind';
import { ENTRY_DRAFT } from '../../widgets/logbook/draft';
import { valuesOf } from '../../widgets/logbook/values';
import { SAMPLE_DRAFT } from '../../widgets/sampling/draft';

const NOTE = {
  name: 'note',
  struct: shape({ text: anyText }),
  blank: () => ({ text: '' }),
  upgrades: [({ a }) => ({ words: a.split(' ') }), ({ words }) => ({ text: words.join('-') })],
};

async function opened(stored) {
  const kept = new Map([['note.1', stored]]);
  const store = {
    read: async (key) => kept.get(key),
    write: async (key, value) => void kept.set(key, value),
    remove: async (key) => void kept.delete(key),
  };
  const { draft, problem } = await openDraft(NOTE, 'note.1', store);
  const text = draft.state.text;
  draft.state.text = 'typed';
  await expect.poll(() => draft.saving.status).toBe(draft.isKept ? 'saved' : null);
  return { text, problem, kept: Object.fromEntries(kept), key: draft.key };
}

test.each([[{ a: 'x y' }], [{ version: 2, words: ['x', 'y'] }], [{ version: 3, text: 'x-y' }]])(
  '%j takes only the steps that it lacks, and is stored as the newest version',
  async (stored) => {
    expect(await opened(stored)).toMatchObject({
      text: 'x-y',
      kept: { 'note.1': { version: 3, text: 'typed' } },
    });
  },
);

test('a draft from a newer release is left as it is', async () => {
  const stored = { version: 4, lines: ['x'] };
  expect(await opened(stored)).toEqual({
    text: '',
    problem: 'newer',
    kept: { 'note.1': stored },
    key: '',
  });
});

test.each([['text'], [{ a: 5 }], [{ version: 3, text: 5 }]])(
  'the damaged draft %j is kept beside a new one',
  async (stored) => {
    expect(await opened(stored)).toMatchObject({
      problem: 'damaged',
      kept: { 'damaged.note.1': stored, 'note.1': { text: 'typed' } },
    });
  },
);

test('a photo that the browser has lost costs only itself', () => {
  const photo = { id: 'p', blob: { $blob: 'gone' } };
  const point = { id: 'a', location: { lat: 1, lng: 2 }, date: '2026-01-01T00:00:00.000Z' };
  const sample = { ...SAMPLE_DRAFT.blank(), points: [{ ...point, photo }] };
  expect(restoreDraft(SAMPLE_DRAFT, sample).state.points).toEqual([point]);

  const sent = { img: 'files/q', location: null, date: null };
  const photographicEvidence = [{ ...sent, img: 'files/p', local: photo }, sent];
  const values = { ...valuesOf(), description: 'Kept', photographicEvidence };
  expect(restoreDraft(ENTRY_DRAFT, { values }).state.values).toMatchObject({
    description: 'Kept',
    photographicEvidence: [sent],
  });
});
