import { FileError, type Problem } from '../domain/imports';
import { whole, type Rules } from './tables/columns';
import { findSheet } from './tables/sheet';
import type { Row, Table } from './tables/table';
import { headerWords } from './tables/words';

interface PostalPlace {
  name: string;
  province: string;
  state: string;
}

interface PostalCode {
  country: string;
  code: string;
  places: PostalPlace[];
}

export interface PostalTable {
  source: 'SEPOMEX' | 'GeoNames';
  codes: PostalCode[];
  /** Rows that were left out. */
  problems: Problem[];
}

type Entry = PostalPlace & Omit<PostalCode, 'places'> & { line: number };

const SEPOMEX: Rules<'code' | keyof PostalPlace> = {
  code: { names: whole('d codigo') },
  name: { names: whole('d asenta') },
  province: { names: whole('d mnpio') },
  state: { names: whole('d estado') },
};

/** The file has no header: country, code, place, the name and code of three divisions, and a position. */
const isGeoNamesRow = ({ cells }: Row): boolean =>
  cells.length >= 11 && cells.length <= 13 && /^[A-Z]{2}$/.test(String(cells[0]));

const opening = ({ rows }: Table): Row[] => rows.slice(0, 20);
const isSepomex = (table: Table): boolean =>
  opening(table).some(({ cells }) =>
    cells.some((cell) => headerWords(String(cell)) === 'd asenta'),
  );
const isGeoNames = (table: Table): boolean =>
  opening(table).filter(isGeoNamesRow).length * 3 >= opening(table).length &&
  opening(table).some(({ cells }) => /^-?\d{1,2}[.,]\d+$/.test(String(cells[9])));

export const isPostalTable = (table: Table): boolean => isSepomex(table) || isGeoNames(table);

function sepomexEntries(table: Table, problems: Problem[]): Entry[] {
  const sheet = findSheet([table], { rules: SEPOMEX, worth: () => 1 });
  const shifted = new Set(sheet.problems.map(({ line }) => line));
  for (const problem of sheet.problems) problems.push(problem);
  return sheet.rows
    .filter(({ line }) => !shifted.has(line))
    .map((row) => ({
      line: row.line,
      country: 'MX',
      code: String(sheet.cell(row, 'code')),
      name: String(sheet.cell(row, 'name')),
      province: String(sheet.cell(row, 'province')),
      state: String(sheet.cell(row, 'state')),
    }));
}

function geoNamesEntries({ rows }: Table): Entry[] {
  // Past any title or header that was added, which has no code.
  const start = rows.findIndex(
    ({ cells }) => cells.length >= 11 && /\p{N}/u.test(String(cells[1])),
  );
  return rows.slice(Math.max(start, 0)).map(({ line, cells }) => {
    const [country = '', code = '', name = '', state = '', , province = ''] = cells.map(String);
    return { line, country: country.toUpperCase(), code, name, state, province: province || name };
  });
}

function problemWith({ line, country, code, name, province, state }: Entry): Problem | null {
  if (!code || !name) return { cause: 'required', line };
  if (!/^[A-Z]{2}$/.test(country)) return { cause: 'not_a_country', line, value: country };
  if (country === 'MX' && !/^\d{5}$/.test(code))
    return { cause: 'not_a_number', line, value: code };
  if (code.length > 20) return { cause: 'too_long', line, limit: 20 };
  const isLong = [name, province, state].some((text) => text.length > 200);
  return isLong ? { cause: 'too_long', line, limit: 200 } : null;
}

/** SEPOMEX's `CPdescarga`, whose workbook has a sheet for each state, or a GeoNames country file. */
export function readPostalTable(tables: Table[]): PostalTable {
  const problems: Problem[] = [];
  const entries = tables.flatMap((table) => {
    if (isSepomex(table)) return sepomexEntries(table, problems);
    return isGeoNames(table) ? geoNamesEntries(table) : [];
  });
  const codes = new Map<string, PostalCode>();
  for (const entry of entries) {
    // A spreadsheet drops the zero that Mexico City's codes start with.
    if (entry.country === 'MX')
      entry.code = entry.code.replace(/\.0+$/, '').replace(/^\d{4}$/, '0$&');
    const problem = problemWith(entry);
    if (problem) {
      problems.push(problem);
      continue;
    }
    const { country, code, name, province, state } = entry;
    const found = codes.get(country + code) ?? { country, code, places: [] };
    codes.set(country + code, found);
    const isListed = found.places.some(
      (place) => place.name === name && place.province === province,
    );
    if (!isListed) found.places.push({ name, province, state });
  }
  if (codes.size === 0) throw new FileError(problems[0] ?? { cause: 'no_places' });
  return {
    source: tables.some(isSepomex) ? 'SEPOMEX' : 'GeoNames',
    codes: [...codes.values()],
    problems,
  };
}
