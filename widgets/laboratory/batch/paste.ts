/** Where cells that were copied from a spreadsheet go. */
import type { BatchRow } from '../../../src/contract/laboratory/batches';
import { parseKitCode } from '../../../src/domain/kits';
import { parseAmount } from '../../../src/domain/readings/amounts';
import { fold } from '../../../src/domain/text';
import type { Column, Typed } from './edits';

export interface Spot {
  row: number;
  column: number;
}

export type Pasted =
  { typed: Typed[] } | { problem: 'unknownSample' | 'unknownTest' | 'overflow'; value: string };

function onlyIndex<Item>(items: readonly Item[], fits: (item: Item) => boolean): number {
  return items.findIndex(fits) === items.findLastIndex(fits) ? items.findIndex(fits) : -1;
}

function rowNamed(rows: readonly BatchRow[], text: string): number {
  const [kit, name] = [parseKitCode(text), fold(text)];
  return onlyIndex(rows, (row) => (kit ? row.kit === kit : fold(row.name) === name));
}

/** By its heading, with or without its unit or method, or by its code. */
function columnNamed(columns: readonly Column[], text: string): number {
  return onlyIndex(columns, ({ label, unit, test }) =>
    [label, label.split(', ')[0] ?? '', test.test]
      .flatMap((name) => [name, `${name} (${unit})`, `${name} (${test.unit})`])
      .some((name) => fold(name) === fold(text)),
  );
}

function isValue(text: string): boolean {
  const isWord = parseAmount(text).kind === 'invalid' && !/^\s*(\?|c[qt]\s*\d)/i.test(text);
  return !isWord && !parseKitCode(text);
}

/**
 * A first row of test names and a first column of kit codes or sample names say where the values
 * go. Without them they go from the spot rightwards and down. An empty cell changes nothing.
 */
export function placePaste(
  text: string,
  rows: readonly BatchRow[],
  columns: readonly Column[],
  at: Spot,
): Pasted {
  const all = text
    .replace(/(\r?\n)+$/, '')
    .split(/\r?\n/)
    .map((line) => line.split('\t'));
  const hasHeader = all.length > 1 && all[0]?.some((cell) => columnNamed(columns, cell) >= 0);
  const [header, lines] = hasHeader ? [all[0], all.slice(1)] : [undefined, all];
  const isKeyed = header
    ? columnNamed(columns, header[0] ?? '') < 0
    : lines.some(([first = '', ...rest]) => rest.length > 0 && !isValue(first));

  const typed: Typed[] = [];
  for (const [down, line] of lines.entries()) {
    const [key = ''] = line;
    const row = rows[isKeyed ? rowNamed(rows, key) : at.row + down];
    const skipped = Number(isKeyed);
    for (const [across, cell] of line.slice(skipped).entries()) {
      if (cell.trim() === '') continue;
      const title = header && (header[across + skipped] ?? '');
      const column = title === undefined ? at.column + across : columnNamed(columns, title);
      if (!row) return { problem: isKeyed ? 'unknownSample' : 'overflow', value: key };
      if (!columns[column])
        return { problem: header ? 'unknownTest' : 'overflow', value: title ?? '' };
      typed.push({ row, column, text: cell.trim() });
    }
  }
  return { typed };
}
