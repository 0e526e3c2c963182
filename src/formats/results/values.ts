import type { Problem } from '../../domain/imports';
import { parseAmount } from '../../domain/readings/amounts';
import { greatestValue } from '../../domain/readings/properties';
import { isOrganism, type Outcome } from '../../domain/readings/reading';
import { hasNoValue, isNotDetected, readAmount, type DecimalMark } from '../tables/numbers';
import type { Cell } from '../tables/table';
import { readUnit } from './header';
import type { SampleResult, TestColumn, TestValue } from './model';
import { MAX_CQ } from './row';
import { canBeIn, hasNoUnit } from './test-units';
import type { Vocabulary } from './vocabulary';

export interface ReadColumn extends TestColumn {
  test: string;
  /** It marks an organism's presence with `+`, so a dash is its absence rather than a blank. */
  hasSigns?: boolean;
}

export const greatestIn = ({ test, unit, isCq }: ReadColumn): number =>
  isCq ? MAX_CQ : greatestValue(test, unit ?? '');

const UNDER_QUANTIFICATION = /^< ?(lo?q|ldc|lc)$/i;

/** A long table's result, with the sign that it keeps in another column. U and ND mean under that limit. */
export function qualified(cell: Cell, qualifier: Cell): Cell {
  const sign = /^(uj?|nd)$/i.test(String(qualifier)) ? '<' : String(qualifier);
  return /^[<>≤≥]=?$/.test(sign) && /^[\d.,]/.test(String(cell)) ? `${sign}${cell}` : cell;
}

function outcomeInWords(cell: Cell, column: ReadColumn): Outcome | null {
  if (typeof cell === 'number' || hasNoUnit(column.test)) return null;
  if (isNotDetected(cell)) return 'notDetected';
  if (isOrganism(column) && !column.isCq && UNDER_QUANTIFICATION.test(cell)) return 'detected';
  if (column.hasSigns && /^[-−–]$/.test(cell)) return 'notDetected';
  const { kind } = parseAmount(cell);
  return kind === 'inconclusive' || (kind === 'detected' && isOrganism(column)) ? kind : null;
}

interface Setting {
  mark: DecimalMark | null;
  vocabulary: Vocabulary;
  /** From the row's own column of units. */
  rowUnit: string;
  /** As a workbook shows the number. */
  digits: string | undefined;
}

/** A cell's value as it was reported, null if it has none, or what is wrong with it. */
export function valueOf(
  cell: Cell,
  column: ReadColumn,
  setting: Setting,
): TestValue | Problem | null {
  const { test, kind, material, method, label } = column;
  const named = { test, kind, material, method, column: label, unit: column.unit };
  const blank = { ...named, value: null, digits: '', qualifier: null, cq: null };
  const outcome = outcomeInWords(cell, column);
  if (outcome) return { ...blank, outcome };
  if (hasNoValue(cell)) return null;

  const amount = readAmount(cell, greatestIn(column), setting.mark);
  if (!amount || 'cause' in amount) return amount;
  const { value, qualifier } = amount;
  if (column.isCq) {
    if (amount.unit || qualifier === '<') return { cause: 'not_a_number' };
    if (value > MAX_CQ) return { cause: 'too_large', limit: MAX_CQ };
    const hasCrossed = value > 0 && !qualifier;
    return {
      ...blank,
      outcome: hasCrossed ? 'detected' : 'notDetected',
      cq: hasCrossed ? value : null,
    };
  }
  const written =
    amount.unit.replace(/^(ph|s\.?u\.?)$/i, '') || (column.unit === null && setting.rowUnit);
  const unit = written ? readUnit(written, setting.vocabulary) : column.unit;
  if (written && !(unit && canBeIn(test, unit))) return { cause: 'unknown_unit', value: written };
  const limit = greatestValue(test, unit ?? '');
  if (value < 0) return { cause: 'too_small', limit: 0 };
  if (value > limit) return { cause: 'too_large', limit };
  // No soil has a pH of 0. It is what a formula makes of an empty cell.
  if (value === 0 && hasNoUnit(test)) return null;
  if (value === 0 && isOrganism(column) && !qualifier) return { ...blank, outcome: 'notDetected' };
  const digits = setting.digits ?? amount.digits;
  return { ...named, unit, outcome: 'amount', value, digits, qualifier, cq: null };
}

/** False when the sample has another value of the test. An organism's Cq and its amount join. */
export function addValue({ values }: SampleResult, added: TestValue): boolean {
  const at = values.findIndex(
    ({ test, method, material }) =>
      test === added.test && method === added.method && material === added.material,
  );
  const old = values[at];
  if (!old) return values.push(added) > 0;
  if ((old.outcome === 'notDetected') !== (added.outcome === 'notDetected')) return false;
  if (old.cq !== null && added.cq !== null && old.cq !== added.cq) return false;
  const said = ({ value, qualifier, unit }: TestValue): string => [value, qualifier, unit].join();
  if (old.value !== null && added.value !== null && said(old) !== said(added)) return false;
  values[at] = { ...(added.value === null ? old : added), cq: old.cq ?? added.cq };
  return true;
}
