import { expect, test } from 'vitest';

const tables = import.meta.glob('../../{src,widgets,host}/**/{en,es,pt}.ts', {
  eager: true,
  import: 'default',
});

const textsOf = (message) =>
  typeof message === 'function' ? [1, 2].map((count) => message({ count })) : [message];
const placeholdersOf = (message) =>
  [
    ...new Set(
      textsOf(message)
        .join()
        .match(/\{\{\w+\}\}/g),
    ),
  ].sort();

test.each(Object.keys(tables).filter((path) => !path.endsWith('en.ts')))(
  '%s has every message, with its placeholders',
  (path) => {
    const [english, translated] = [tables[path.replace(/..\.ts$/, 'en.ts')], tables[path]];
    expect(Object.keys(translated).sort()).toEqual(Object.keys(english).sort());
    for (const [key, message] of Object.entries(english)) {
      expect(placeholdersOf(translated[key]), key).toEqual(placeholdersOf(message));
      expect(textsOf(translated[key]), key).not.toContain('');
    }
  },
);
