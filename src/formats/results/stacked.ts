import { rankOf } from '../tables/columns';
import { isFilled, type Row, type Table } from '../tables/table';
import { headerWords } from '../tables/words';
import { RESULT_RULES } from './rules';

/** Rotor-Gene names each table's channel, and in brackets its page, which users name for the target. */
const ROTOR_GENE = /analysis of cycling \w\.(\w+)(?: \((.+)\))?/i;

const names = ({ cells }: Row, role: 'cq' | 'target'): boolean =>
  cells.some(
    (cell) =>
      typeof cell === 'string' &&
      /^\p{L}/u.test(cell) &&
      rankOf(RESULT_RULES[role], headerWords(cell)) >= 0,
  );

const textOf = (row: Row | undefined): string => row?.cells.filter(isFilled).join(' ') ?? '';

function assayIn(title: string): [target: string, dye: string] {
  const [, channel, page = ''] = ROTOR_GENE.exec(title) ?? [];
  if (!channel) return [title, ''];
  return [/^page \d+$/i.test(page) ? '' : page, channel];
}

/** Makes one table, with a column for the assay, of a file that has a titled table for each assay. */
export function unstacked(table: Table): Table {
  const { rows } = table;
  const header = rows.slice(0, 100).find((row) => names(row, 'cq'));
  if (!header || names(header, 'target')) return table;
  const heading = textOf(header);
  const starts = rows.flatMap((row, at) => (textOf(row) === heading ? at : []));
  const titles = starts.map((start, index) => {
    const from = (starts[index - 1] ?? -1) + 1;
    const marked = rows.slice(from, start).findLastIndex((row) => ROTOR_GENE.test(textOf(row)));
    if (marked >= 0) return from + marked;
    return rows[start - 1]?.cells.filter(isFilled).length === 1 ? start - 1 : -1;
  });
  const isOne = starts.length === 1 && !ROTOR_GENE.test(textOf(rows[titles[0] ?? -1]));
  if (isOne || titles.includes(-1)) return table;

  const body = starts.flatMap((start, index) => {
    const assay = assayIn(textOf(rows[titles[index] ?? -1]));
    return rows
      .slice(start + 1, titles[index + 1])
      .map(({ line, cells }) => ({ line, cells: [...assay, ...cells] }));
  });
  return {
    ...table,
    rows: [{ ...header, cells: ['Target', 'Channel', ...header.cells] }, ...body],
  };
}
