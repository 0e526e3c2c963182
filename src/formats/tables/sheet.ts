import {
  FileError,
  type Layout,
  type LayoutChoice,
  type Mapping,
  type Problem,
} from '../../domain/imports';
import { shorten } from '../../domain/text';
import { columnsOf, guessMapping, rankOf, rolesOf, type Column, type Rules } from './columns';
import { shiftedRows, shortRows, splitBody, type Body } from './rows';
import { isFilled, type Cell, type Row, type Table } from './table';
import { headerWords } from './words';

/** How far down a header is looked for. */
const OPENING_ROWS = 100;

export interface SheetSpec<Role extends string> {
  rules: Rules<Role>;
  /** The role that names a row, in a table of numbers that may have rows of units. */
  namedBy?: Role;
  /** Whether a cell could be the header of a column of values, which has no role. */
  namesValues?: (text: string) => boolean;
  /** Whether a header with these words has no rows of units, so that every row under it is data. */
  standsAlone?: (words: string[]) => boolean;
  /** How much a sheet offers. The best is read. */
  worth: (sheet: Sheet<Role>) => number;
}

/** A table whose header has been found and whose columns have been given roles. */
export interface Sheet<Role extends string> {
  layout: Layout<Role>;
  columns: Column[];
  /** What was chosen for this layout, now or before. */
  answers: Mapping;
  rows: Row[];
  summaries: Body['summaries'];
  column: (role: Role) => Column | undefined;
  cell: (row: Row, role: Role) => Cell;
  /** With the table's shape. Its cells are yet to be read. */
  problems: Problem[];
}

const wordsIn = ({ cells }: Row): string[] =>
  cells.flatMap((cell) => (cell && typeof cell === 'string' ? headerWords(cell) : []));

/** FNV-1a. It only has to tell one laboratory's layouts apart. */
function signatureOf(words: string[]): string {
  let hash = 0x811c9dc5;
  for (const character of words.toSorted().join('|')) {
    hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193);
  }
  return `${words.length}-${(hash >>> 0).toString(16)}`;
}

/** A header met before, or else the row that names the most roles, or else the first full of words. */
function findHeader<Role extends string>(
  rows: Row[],
  { rules, namesValues }: SheetSpec<Role>,
  choice: LayoutChoice,
): Row | undefined {
  const scored = rows.map((row) => {
    const words = wordsIn(row);
    const named = rolesOf(rules).filter((role) =>
      words.some((text) => rankOf(rules[role], text) >= 0),
    );
    const values = [...new Set(row.cells)].filter(
      (cell) => typeof cell === 'string' && namesValues?.(cell),
    );
    const roles = Math.min(named.length + values.length, words.length);
    const isKnown = choice.remembered?.[signatureOf(words)] !== undefined;
    const wordy = words.filter((text) => /^\p{L}/u.test(text)).length;
    return { row, score: (isKnown ? 1e9 : 0) + (roles > 1 ? roles * 1e5 : wordy + roles * 1.5) };
  });
  return scored.sort((a, b) => b.score - a.score)[0]?.row;
}

function openSheet<Role extends string>(
  table: Table,
  spec: SheetSpec<Role>,
  choice: LayoutChoice,
): Sheet<Role> {
  const { rules, namedBy } = spec;
  const opening = table.rows.slice(0, OPENING_ROWS);
  const header =
    opening.find(({ line }) => line === choice.headerLine) ?? findHeader(opening, spec, choice);
  if (!header) throw new FileError({ cause: 'no_rows' });
  const naming = header.cells.flatMap((cell, index) =>
    namedBy && rankOf(rules[namedBy], headerWords(String(cell))) >= 0 ? index : [],
  );
  const nameColumns = naming.length > 0 ? naming : [header.cells.findIndex(isFilled)];
  const subheaders = spec.standsAlone?.(wordsIn(header)) ? 0 : undefined;
  const { below, rows, summaries } = splitBody(
    table,
    header,
    namedBy ? nameColumns : null,
    subheaders,
  );
  const above = opening.find(({ line }) => line === header.line - 1);
  const columns = columnsOf({ above, header, below }, rows);
  const signature = signatureOf(wordsIn(header));
  const chosen = { ...choice.remembered?.[signature], ...choice.mapping };
  const mapping = guessMapping(rules, columns, rows, chosen);
  const byRole = new Map(
    rolesOf(rules).map((role) => [role, columns.find(({ key }) => key === mapping[role])]),
  );

  return {
    layout: {
      sheets: [],
      sheet: table.name,
      headerLine: header.line,
      openingRows: opening.map(({ line, cells }) => ({
        line,
        text: shorten(cells.filter(isFilled).join(', '), 60),
      })),
      columns: columns.map(({ key, label }) => ({ key, label: label || key })),
      mapping,
      signature,
    },
    columns,
    answers: chosen,
    rows,
    summaries,
    column: (role) => byRole.get(role),
    cell: ({ cells }, role) => cells[byRole.get(role)?.index ?? -1] ?? '',
    problems: [
      ...shiftedRows(table, header, rows),
      ...(namedBy ? shortRows(table, header, rows) : []),
    ],
  };
}

/**
 * Finds the sheet, its header and its columns, except where the user has chosen. `others` are the
 * sheets that have something to offer too.
 */
export function findSheet<Role extends string>(
  tables: Table[],
  spec: SheetSpec<Role>,
  choice: LayoutChoice = {},
): Sheet<Role> & { others: Sheet<Role>[] } {
  const opened = tables
    .map((table) => {
      const isChosen = table.name === choice.sheet || tables.length === 1;
      const sheet = openSheet(table, spec, isChosen ? choice : { remembered: choice.remembered });
      return { sheet, worth: isChosen ? Infinity : spec.worth(sheet) };
    })
    // A plain table is safer to read than a printed report of the same.
    .sort((a, b) => b.worth - a.worth || a.sheet.layout.headerLine - b.sheet.layout.headerLine);
  const [best, ...rest] = opened;
  if (!best) throw new FileError({ cause: 'no_table' });
  return {
    ...best.sheet,
    layout: { ...best.sheet.layout, sheets: tables.map(({ name }) => name) },
    others: rest.filter(({ worth }) => worth > 0).map(({ sheet }) => sheet),
  };
}
