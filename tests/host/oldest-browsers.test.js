import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compatData, lacking } from '../../scripts/lint/oldest-browsers';
import { filesUnder } from '../../scripts/support/files';

/** What a style sheet may use although one of the oldest browsers lacks it, and why. */
const ALLOWED = {
  'light-dark()': 'The build rewrites it',
  'user-select': 'The build adds its prefix',
  '-webkit-tap-highlight-color': 'Only browsers that have it draw a highlight',
  cursor: 'A touch screen has none',
  resize: 'Without it a text area keeps its size',
  'scrollbar-width': 'Without it a row of tabs shows its scroll bar',
  'content-visibility': 'Without it a long grid is only slower',
};

const { css } = compatData();

/** The properties, keywords, selectors, at-rules and functions in a sheet, with MDN's entry for each. */
function featuresOf(sheet) {
  const text = sheet.replace(/\/\*.*?\*\//gs, '');
  const all = (pattern, featureOf) =>
    [...text.matchAll(pattern)].map(([, ...parts]) => featureOf(...parts));
  const functions = { ...css.types, ...css.types.color, ...css.types.image, ...css.types.gradient };
  return [
    ...all(/^\s*([a-z-]+):\s/gm, (name) => [name, css.properties[name]]),
    ...all(/^\s*([a-z-]+): ([a-z-]+)\b/gm, (name, word) => [
      `${name}: ${word}`,
      css.properties[name]?.[word],
    ]),
    ...all(/:([a-z-]+)/g, (name) => [`:${name}`, css.selectors[name]]),
    ...all(/@([a-z-]+)/g, (name) => [`@${name}`, css['at-rules'][name]]),
    ...all(/[\s(]([a-z-]+)(?=\()/g, (name) => [`${name}()`, functions[name]]),
    ...all(/\d([a-z]+)\b/g, (unit) => [unit, css.types.length[unit]]),
    ...all(/(&)/g, (sign) => [sign, css.selectors.nesting]),
  ];
}

const newerIn = (sheet) =>
  featuresOf(sheet).flatMap(([name, feature]) => (lacking(feature).length > 0 ? name : []));

test('newer CSS is recognised', () => {
  const sheet =
    '@starting-style {\n a:popover-open {\n field-sizing: content;\n top: anchor(top);\n color: red;\n}}';
  expect(newerIn(sheet)).toEqual(
    expect.arrayContaining(['@starting-style', ':popover-open', 'field-sizing', 'anchor()']),
  );
  expect(newerIn(sheet)).not.toContain('color');
});

test('the style sheets need nothing that the oldest browsers lack', () => {
  const sheets = ['src', 'widgets', 'host']
    .flatMap(filesUnder)
    .filter((path) => path.endsWith('.css'));
  const newer = sheets.flatMap((path) =>
    [...new Set(newerIn(readFileSync(path, 'utf8')))]
      .filter((name) => !(name.split(': ')[0] in ALLOWED))
      .map((name) => `${name} in ${path}`),
  );
  expect(newer).toEqual([]);
});
