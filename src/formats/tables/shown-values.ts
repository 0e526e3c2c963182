import { IMPORT_LIMITS, withinLimit } from '../../domain/imports';

/** Excel's own numbers for `0%` and `0.00%`. */
const PERCENT_FORMATS = ['9', '10'];
const CELL = /<((?:\w+:)?c)(\s[^>]*[^/>])>([^]*?)<\/\1>/g;

const attribute = (tag: string, name: string): string | undefined =>
  new RegExp(`\\s${name}="([^"]*)"`).exec(tag)?.[1];

/** The number format of each cell style. */
export function numberFormats(styles: string): string[] {
  const custom = new Map(
    (styles.match(/<(\w+:)?numFmt\s[^>]*>/g) ?? []).map((tag) => [
      attribute(tag, 'numFmtId'),
      attribute(tag, 'formatCode'),
    ]),
  );
  const cellStyles = /<(?:\w+:)?cellXfs[^]*cellXfs>/.exec(styles)?.[0] ?? '';
  return (cellStyles.match(/<(\w+:)?xf[\s/][^>]*>/g) ?? []).map((tag) => {
    const id = attribute(tag, 'numFmtId') ?? '';
    return custom.get(id) ?? (PERCENT_FORMATS.includes(id) ? '0%' : '');
  });
}

/** What a number looks like, where that means something else than its stored value. */
function shown(value: number, format: string): string | undefined {
  const unquoted = format.replace(/&quot;.*?&quot;|\\./g, '');
  if (unquoted.includes('%')) return `${Number((value * 100).toPrecision(12))}%`;
  const isPadded = /^0{2,}$/.test(format) && Number.isInteger(value) && value >= 0;
  return isPadded ? String(value).padStart(format.length, '0') : undefined;
}

const columnNumber = (letters: string): number =>
  [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);

/**
 * Rewrites a sheet's XML so that the library gives what people see where it would not: `2.5%` for
 * 0.025, a code's leading zeros, and `#DIV/0!` rather than an empty cell. It also refuses a sheet
 * that is too big, before the library pads every row to the widest.
 */
export function withShownValues(sheet: string, formats: string[]): string {
  let [height, width] = [0, 0];
  const rewritten = sheet.replace(CELL, (cell, tag: string, attributes: string, inner: string) => {
    const [, letters = '', line = '0'] = /\sr="([A-Z]+)(\d+)"/.exec(attributes) ?? [];
    height = Math.max(height, Number(line));
    width = Math.max(width, columnNumber(letters));

    const type = /\st="(\w+)"/.exec(attributes)?.[1] ?? 'n';
    const stored = /<(?:\w+:)?v>([^<]+)</.exec(inner)?.[1];
    const format = formats[Number(/\ss="(\d+)"/.exec(attributes)?.[1] ?? 0)] ?? '';
    const text = type === 'n' && stored && format ? shown(Number(stored), format) : undefined;
    if (text === undefined && type !== 'e' && type !== 'str') return cell;
    return `<${tag} r="${letters}${line}" t="str"><v>${text ?? stored ?? ' '}</v></${tag}>`;
  });
  withinLimit(height, IMPORT_LIMITS.rows, 'too_many_rows');
  withinLimit(height * width, IMPORT_LIMITS.cells, 'too_many_cells');
  return rewritten;
}
