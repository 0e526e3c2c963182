import type { Mapping } from '../../domain/imports';
import { hasNoValue } from './numbers';
import { isFilled, type Cell, type Row } from './table';
import { headerWords } from './words';

export interface Column {
  index: number;
  key: string;
  /** The header as written. */
  title: string;
  /** With any units or methods from the rows under the header. Empty when there is no header. */
  label: string;
  /** The cell above the header, which may name a group of columns or be part of a title. */
  above: string;
}

export interface RoleRule {
  /** Tried on a header's words, from the likeliest. */
  names: RegExp[];
  /** Rules out a column that has the name and is something else. */
  unless?: (column: Column, header: Column[], cells: Cell[]) => boolean;
  /** Lower is better. Decides before the name does. */
  penalty?: (cells: Cell[], header: Column[]) => number;
}

export type Rules<Role extends string> = Record<Role, RoleRule>;

export const rolesOf = <Role extends string>(rules: Rules<Role>): Role[] =>
  Object.keys(rules) as Role[];

export const cellsOf = (rows: Row[], { index }: Column): Cell[] =>
  rows.map(({ cells }) => cells[index] ?? '');

/** Patterns that each match the whole of a header's words. */
export const whole = (...patterns: string[]): RegExp[] =>
  patterns.map((pattern) => new RegExp(`^(?:${pattern})$`));

function columnLetters(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnLetters(Math.floor(index / 26) - 1) + letter;
}

interface Heading {
  above: Row | undefined;
  header: Row;
  below: Row[];
}

/** The columns that have a header or any value. */
export function columnsOf({ above, header, below }: Heading, rows: Row[]): Column[] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), header.cells.length);
  const uses = new Map<string, number>();
  return Array.from({ length: width }, (_, index): Column[] => {
    const title = String(header.cells[index] ?? '');
    if (!title && !rows.some(({ cells }) => isFilled(cells[index]))) return [];
    const name = headerWords(title).slice(0, 150) || `(${columnLetters(index)})`;
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    const label = [title, ...below.map(({ cells }) => cells[index])].filter(isFilled).join(' ');
    const key = use > 1 ? `${name} (${use})` : name;
    return [{ index, key, title, label, above: String(above?.cells[index] ?? '') }];
  }).flat();
}

export function rankOf({ names }: RoleRule, words: string): number {
  return names.findIndex((name) => name.test(words));
}

/** Gives each role its likeliest column. A column with no values loses to any that has some. */
export function guessMapping<Role extends string>(
  rules: Rules<Role>,
  columns: Column[],
  rows: Row[],
  chosen: Mapping,
): Mapping<Role> {
  const mapping: Mapping<Role> = {};
  const taken = new Set(rolesOf(rules).map((role): string | undefined => chosen[role]));
  const words = columns.map(({ title, label }) => [headerWords(title), headerWords(label)]);

  for (const role of rolesOf(rules)) {
    const key = chosen[role];
    if (key === '' || columns.some((column) => column.key === key)) {
      mapping[role] = key;
      continue;
    }
    const rule = rules[role];
    const [best] = columns
      .flatMap((column, at) => {
        const [byTitle = -1, byLabel = -1] = (words[at] ?? []).map((text) => rankOf(rule, text));
        const rank = byTitle < 0 ? byLabel : byTitle;
        if (rank < 0 || taken.has(column.key)) return [];
        const cells = cellsOf(rows, column);
        if (rule.unless?.(column, columns, cells)) return [];
        const penalty = cells.every(hasNoValue) ? 10 : (rule.penalty?.(cells, columns) ?? 0);
        return { column, cost: penalty * 100 + rank };
      })
      .sort((a, b) => a.cost - b.cost);
    if (!best) continue;
    mapping[role] = best.column.key;
    taken.add(best.column.key);
  }
  return mapping;
}
