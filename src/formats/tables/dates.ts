import { addDays, type CalendarDate } from '../../domain/dates';
import { fold } from '../../domain/text';
import type { Cell } from './table';

export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

const MONTHS = 'jan|ene feb|fev mar apr|abr may|mai jun jul aug|ago sep|set oct|out nov dec|dic|dez'
  .split(' ')
  .map((names) => new RegExp(`^(${names})`));
const TIME = /[ t]\d{1,2}:\d{2}.*$/;

function dayOf(year = '', month: string | number = '', day = ''): CalendarDate | null {
  const full = year.length === 2 ? `${Number(year) < 70 ? 20 : 19}${year}` : year;
  const date = `${full}-${String(month).padStart(2, '0')}-${day.padStart(2, '0')}`;
  const time = /^(19|20)\d\d-\d\d-\d\d$/.test(date) ? Date.parse(date) : NaN;
  return Number.isNaN(time) || !new Date(time).toISOString().startsWith(date) ? null : date;
}

/** The day that a cell names. `order` says how `03/04/2024` is meant. */
export function readDate(cell: Cell, order: DateOrder): CalendarDate | null {
  const text = fold(String(cell).slice(0, 60)).replace(TIME, '');
  // A spreadsheet's own count of days, from 1954 to 2064, as it is saved from a cell with no format.
  const serial = /^([2-5]\d{4})(?:[.,]\d+)?$/.exec(text);
  if (serial) return addDays('1899-12-30', Number(serial[1]));
  const packed = /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (packed) return dayOf(packed[1], packed[2], packed[3]);
  const [a = '', b, c, extra] = text.match(/\d+/g) ?? [];
  const words = text.match(/[a-z]{3,}/g) ?? [];
  const month = MONTHS.findIndex((name) => words.some((word) => name.test(word))) + 1;
  if (month > 0 && c === undefined) return a.length === 4 ? dayOf(a, month, b) : dayOf(b, month, a);
  if (words.length > 0 || extra !== undefined) return null;
  if (a.length === 4) return dayOf(a, b, c);
  return order === 'dmy' ? dayOf(c, b, a) : dayOf(c, a, b);
}

/** The order that a column's own dates show. Null when they read differently both ways. */
export function dateOrderOf(cells: Cell[]): DateOrder | null {
  const read = [...new Set(cells)].map((cell) => DATE_ORDERS.map((order) => readDate(cell, order)));
  const dayFirst = read.filter(([dmy, mdy]) => dmy && !mdy).length;
  const monthFirst = read.filter(([dmy, mdy]) => mdy && !dmy).length;
  if (dayFirst + monthFirst > 0) return dayFirst >= monthFirst ? 'dmy' : 'mdy';
  return read.every(([dmy, mdy]) => dmy === mdy) ? 'dmy' : null;
}
