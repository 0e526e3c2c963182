import type { Cause, Problem } from '../../domain/imports';
import type { Sheet } from './sheet';
import { identifierOf, shortenedIn, type Row } from './table';

/** Reads one row's cells, noting each problem with its row and column. */
export interface RowReader<Role extends string> {
  line: number;
  refuse: (role: Role, cause: Cause, more?: Partial<Problem>) => void;
  text: (role: Role, max?: number) => string;
  /** Text that may be all digits, which a spreadsheet may have spoilt. */
  code: (role: Role, max?: number) => string;
}

export function rowReader<Role extends string>(
  sheet: Sheet<Role>,
  row: Row,
  problems: Problem[],
): RowReader<Role> {
  const { line } = row;
  const refused = new Set<Role>();
  const refuse: RowReader<Role>['refuse'] = (role, cause, more) => {
    // A cell's first problem is the cause of any others.
    if (refused.has(role)) return;
    refused.add(role);
    const value = String(sheet.cell(row, role));
    problems.push({ line, column: sheet.column(role)?.label, value, ...more, cause });
  };
  const text: RowReader<Role>['text'] = (role, max = 200) => {
    const value = identifierOf(sheet.cell(row, role));
    if (value.length > max) refuse(role, 'too_long', { limit: max });
    return value;
  };
  const code: RowReader<Role>['code'] = (role, max) => {
    const value = shortenedIn(sheet.cell(row, role));
    if (value) refuse(role, 'scientific', { value });
    return text(role, max);
  };
  return { line, refuse, text, code };
}
