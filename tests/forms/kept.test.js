import { expect, test } from 'vitest';
import { restoreDraft, toStored } from '../../src/runtime/draft-kind';
import { keptFormKind, restoreForm, toKept } from '../../src/runtime/kept-form';

const KIND = keptFormKind('test');

/** What a later page reads of a form. */
function throughStore(form, secret) {
  const stored = JSON.stringify(toStored(KIND, { values: toKept(form, secret) }));
  return restoreDraft(KIND, JSON.parse(stored)).state.values;
}

const opened = (saved, base) => ({ start: saved, typed: saved, base });

test('a secret is in no part of what is kept, and alone it keeps nothing', () => {
  const start = { url: 'https://example.test/?token=old', events: ['a'] };
  const typed = { url: 'https://example.test/?token=new', events: ['a', 'b'] };
  const kept = throughStore({ start, typed, base: start }, ['url']);
  expect(JSON.stringify(kept)).not.toContain('token');
  expect(toKept({ start, typed: { ...start, url: typed.url } }, ['url'])).toBeNull();

  const back = restoreForm(kept, opened(start, start), ['url']);
  expect(back.typed).toEqual({ url: start.url, events: ['a', 'b'] });
  expect(JSON.stringify(back.base)).toBe(JSON.stringify(start));
});

test.each([
  ['revision', 3, 4],
  ['fields', { phone: '1' }, { phone: '2' }],
  ['empty field', { phone: undefined }, { phone: '2' }],
])('a form takes in a colleague’s change, and keeps the %s that it had seen', (_, seen, latest) => {
  const start = { name: 'Ana', phone: '1' };
  const kept = throughStore({ start, typed: { ...start, name: 'Anita' }, base: seen });
  expect(restoreForm(kept, opened({ name: 'Ana', phone: '2' }, latest))).toEqual({
    typed: { name: 'Anita', phone: '2' },
    base: seen,
  });
});

test('a form may have gained and lost fields since', () => {
  const kept = throughStore({ start: { name: '', fax: '' }, typed: { name: 'Ana', fax: '1' } });
  const { typed } = restoreForm(kept, opened({ name: '', city: 'León' }));
  expect(typed).toEqual({ name: 'Ana', city: 'León' });
});

test('a field that has changed its type since starts from what is saved now', () => {
  const kept = throughStore({
    start: { name: '', crops: '', farm: null },
    typed: { name: 'Ana', crops: 'maize', farm: { _id: 'a' } },
  });
  const { typed } = restoreForm(kept, opened({ name: '', crops: [], farm: null }));
  expect(typed).toEqual({ name: 'Ana', crops: [], farm: { _id: 'a' } });
});
