/** Whose sample a row is of, and where, when and how deep it was taken. */
import { parseNumber } from '../../domain/numbers';
import { parseDepth, type Depth } from '../../domain/readings/depth';
import { rankOf } from '../tables/columns';
import { DATE_ORDERS, dateOrderOf, readDate } from '../tables/dates';
import { hasNoValue } from '../tables/numbers';
import type { Cell } from '../tables/table';
import { headerWords } from '../tables/words';
import { DEPTH_UNITS, type Origin, type Question, type ResultRole } from './model';
import type { ResultRow, ResultSheet } from './row';
import { RESULT_RULES, YEAR } from './rules';

const DEPTH_ROLES = ['depth', 'depthTop', 'depthBottom'] as const;
const PLACE_ROLES = ['field', 'x', 'y'] as const;
const OCCASION_ROLES = ['client', 'date', 'year'] as const;
const ONE_NUMBER = /^\D*\d+([.,]\d+)?\D*$/;
const HEMISPHERE =
  /^([nsewo])? ?(-?[\d.,]+)°?(?: ?([\d.,]+)['′’](?: ?([\d.,]+)(?:["″”]|''|′′))?)? ?([nsewo])?$/i;

/** Degrees, with or without minutes and seconds, or metres. NaN for anything else. */
function coordinateOf(cell: Cell): number {
  if (typeof cell === 'number') return cell;
  if (/^-?\d[.,]\d+e[+-]?\d+$/i.test(cell)) return Number(cell.replace(',', '.'));
  const [, before, whole = '', minutes = '0', seconds = '0', after] =
    HEMISPHERE.exec(cell.replace('−', '-').replace('º', '°')) ?? [];
  const [degrees = NaN, ...parts] = [whole, minutes, seconds].map((text) => {
    const read = parseNumber(text, 0);
    return read.kind === 'number' ? Math.abs(read.value) : NaN;
  });
  const isNegative = whole.startsWith('-') || /[swo]/i.test(before ?? after ?? '');
  return (isNegative ? -1 : 1) * (degrees + (parts[0] ?? 0) / 60 + (parts[1] ?? 0) / 3600);
}

function depthUnitIn(sheet: ResultSheet): string | undefined {
  const labels = DEPTH_ROLES.map((role) => headerWords(sheet.column(role)?.label ?? '')).join(' ');
  if (/\bcm\b/.test(labels)) return 'cm';
  if (/\bmm\b/.test(labels)) return 'mm';
  if (/\bm\b/.test(labels)) return 'm';
  if (/\b(ft|feet)\b/.test(labels)) return 'ft';
  return /\b(in|inch|inches|pulgadas)\b/.test(labels) ? 'in' : undefined;
}

export interface OriginReader {
  read: (row: ResultRow) => Origin;
  /** Complete once every row has been read. */
  questions: Question[];
}

export function originReader(sheet: ResultSheet): OriginReader {
  const { answers } = sheet;
  const questions: Question[] = [];
  const ask = (role: ResultRole, reason: Question['reason']): null => {
    const { key = '', label = '' } = sheet.column(role) ?? {};
    if (!questions.some((one) => one.reason === reason))
      questions.push({ key, column: label, reason });
    return null;
  };
  const order =
    dateOrderOf(sheet.rows.map((row) => sheet.cell(row, 'date'))) ??
    DATE_ORDERS.find((one) => one === answers.date_order);
  const depthUnit = depthUnitIn(sheet) ?? DEPTH_UNITS.find((one) => one === answers.depth_unit);
  const isNamedByField =
    rankOf(RESULT_RULES.field, headerWords(sheet.column('sample')?.title ?? '')) >= 0;

  function dateOf(row: ResultRow): string | null {
    const cell = row.cell('date');
    if (hasNoValue(cell)) return null;
    const date = readDate(cell, order ?? 'dmy');
    if (!date) row.refuse('date', 'not_a_date');
    return order ? date : ask('date', 'date_order');
  }

  const bareDepths = new Map<string, number>();

  /** At one place, 20 and 40 may be 0-20 and 20-40, or both from the surface. */
  function isLayerInDoubt(row: ResultRow, text: string, { bottom }: Depth): boolean {
    if (!ONE_NUMBER.test(text)) return false;
    const isPlaced = PLACE_ROLES.some((role) => !hasNoValue(row.cell(role)));
    const roles = isPlaced ? PLACE_ROLES : (['sample'] as const);
    const place = JSON.stringify([...roles, ...OCCASION_ROLES].map(row.cell));
    if (!bareDepths.has(place)) bareDepths.set(place, bottom);
    return bareDepths.get(place) !== bottom;
  }

  function depthOf(row: ResultRow): Depth | null {
    const role = sheet.column('depthBottom') ? 'depthBottom' : 'depth';
    const [top, rest] = [row.cell('depthTop'), row.cell(role)];
    if (hasNoValue(rest) || /^0+$/.test(String(rest))) return null;
    const text = hasNoValue(top) ? String(rest) : `${top}-${rest}`;
    const depth = parseDepth(text, depthUnit);
    if (!depth) row.refuse(role, 'not_a_depth', { value: text });
    else if (isLayerInDoubt(row, text, depth)) row.refuse(role, 'depth_without_top');
    return !depth || depthUnit || /(m|in|inch|inches|ft|")$/i.test(text)
      ? depth
      : ask(role, 'depth_unit');
  }

  function positionOf(row: ResultRow): Origin['position'] {
    const roles = ['x', 'y'] as const;
    if (roles.some((role) => hasNoValue(row.cell(role)))) return null;
    const [x = NaN, y = NaN] = roles.map((role) => {
      const coordinate = coordinateOf(row.cell(role));
      if (Number.isNaN(coordinate)) row.refuse(role, 'not_a_number');
      return coordinate;
    });
    // 0, 0 is what a device writes when it has no fix.
    return Number.isNaN(x + y) || (x === 0 && y === 0) ? null : [x, y];
  }

  return {
    questions,
    read: (row) => ({
      client: row.text('client'),
      field: row.text(isNamedByField && !sheet.column('field') ? 'sample' : 'field'),
      date: dateOf(row),
      year: YEAR.exec(String(row.cell('year')))?.[0],
      depth: depthOf(row),
      position: positionOf(row),
    }),
  };
}
