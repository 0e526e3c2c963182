import { headerWords } from '../tables/words';
import { cellsOf } from '../tables/columns';
import type { Row } from '../tables/table';
import {
  MEASUREMENT_ROLES,
  LONG_ROLES,
  VALUATION_ROLES,
  WELL_ROLES,
  type ResultRole,
} from './model';
import type { ResultSheet } from './row';
import type { Source } from './test-columns';
import { compact } from './vocabulary';

export const isValuation = (sheet: ResultSheet): boolean =>
  Boolean(sheet.column('test') && sheet.column('strain'));

/** In a long table, the role of the column that names each row's test. */
export function testRoleOf(sheet: ResultSheet): 'test' | 'target' | null {
  if (isValuation(sheet) || !sheet.column('value')) return null;
  if (sheet.column('test')) return 'test';
  const hasOwnAmounts = sheet.column('cq') ?? sheet.column('concentration');
  return sheet.column('target') && !hasOwnAmounts ? 'target' : null;
}

/** The roles that mean something in this kind of sheet. */
export function rolesInUse(sheet: ResultSheet): ResultRole[] {
  if (isValuation(sheet)) return [...VALUATION_ROLES];
  return [
    ...MEASUREMENT_ROLES,
    ...(testRoleOf(sheet) ? LONG_ROLES : []),
    ...(sheet.column('cq') ? WELL_ROLES : []),
  ];
}

export interface Sources {
  sources: Source[];
  /** The sources that a row has a cell of, each with that cell's index. */
  inRow: (row: Row) => [key: string, index: number][];
}

function longSources(sheet: ResultSheet, role: ResultRole): Sources {
  const byKey = new Map<string, Source>();
  const keys = new Map<Row, string>();
  for (const row of sheet.rows) {
    const text = (one: ResultRole): string => String(sheet.cell(row, one)).slice(0, 200);
    const [title, method, unit] = [text(role), text('method'), text('unit')];
    if (!title) continue;
    const key = [headerWords(title), compact(method), compact(unit)].join('|').slice(0, 150);
    const label = [title, method, unit && `(${unit})`].filter(Boolean).join(' ');
    const source = byKey.get(key) ?? {
      key,
      label,
      title,
      above: '',
      stated: { method, unit },
      samples: [],
      cells: [],
    };
    source.cells.push(sheet.cell(row, 'value'));
    source.samples?.push([text('sample'), text('date'), text('depth')].join());
    byKey.set(key, source);
    keys.set(row, key);
  }
  const index = sheet.column('value')?.index ?? -1;
  return {
    sources: [...byKey.values()],
    inRow(row) {
      const key = keys.get(row);
      return key ? [[key, index]] : [];
    },
  };
}

/** Whatever could hold a test's values: each column that has no role, and each test of a long table. */
export function sourcesOf(sheet: ResultSheet, used: ResultRole[]): Sources {
  const taken = new Set(used.map((role) => sheet.column(role)));
  const free = sheet.columns.filter((column) => !taken.has(column));
  const wide = free.map(({ key, index }): [string, number] => [key, index]);
  const role = testRoleOf(sheet);
  const long = role && longSources(sheet, role);
  return {
    sources: [
      ...(long?.sources ?? []),
      ...free.map((column) => ({
        ...column,
        label: column.label || column.key,
        cells: cellsOf(sheet.rows, column),
      })),
    ],
    inRow: (row) => [...(long?.inRow(row) ?? []), ...wide],
  };
}
