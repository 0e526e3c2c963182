import { fold } from '../../domain/text';
import { hasNoValue, isNotDetected } from '../tables/numbers';
import { headerWords } from '../tables/words';
import { answerKey, type Reading, type SampleResult } from './model';
import { MAX_CONCENTRATION, MAX_CQ, type ResultRow, type ResultSheet } from './row';
import { SCALED } from './test-units';

/** Below the limit of quantification, an organism is there but has no amount. */
const DETECTED = /^(loq|lq|detect(ed|ado|ada)|present|presente|pos|positiv[eo])$/;

/** An instrument's verdict on a curve that only drifted over the threshold, and so has a Cq. */
const NO_AMPLIFICATION = /^(no ?amp|negative$)/;

/** A sample of several rows may repeat a value, but not contradict it. */
export function addText(
  sample: SampleResult,
  row: ResultRow,
  role: 'texture' | 'comment',
  max: number,
): void {
  const text = hasNoValue(row.cell(role)) ? '' : row.text(role, max);
  if (text && sample[role] && text !== sample[role]) row.refuse(role, 'conflict');
  sample[role] ||= text;
}

/**
 * An instrument lists the wells that were run, so one with no Cq did not amplify. In a typed sheet,
 * a row left empty is an organism that was not tested for.
 */
export function readingOf(row: ResultRow, isWell: boolean, headerUnit = ''): Reading | null {
  const isPresent = DETECTED.test(headerWords(String(row.cell('concentration'))));
  const cycles = row.amount('cq', -1, MAX_CQ);
  if (cycles && (cycles.unit || cycles.qualifier === '<')) row.refuse('cq', 'not_a_number');
  // Programs write 0, -1 or ">40" for a well that never crossed the threshold.
  const hasCrossed = cycles && cycles.value > 0 && !cycles.qualifier;
  const isDrift = NO_AMPLIFICATION.test(headerWords(row.text('amplification')));
  const cq = hasCrossed && !isDrift ? cycles.value : null;
  const amount = isPresent ? null : row.amount('concentration', 0, MAX_CONCENTRATION);
  const isDenied = isNotDetected(row.cell('cq')) || isNotDetected(row.cell('concentration'));
  if (!isWell && !isDenied && !isPresent && !cycles && !amount) return null;

  const isZero = amount?.value === 0 && !amount.qualifier;
  const isAbsent = cq === null && (isWell || isDenied || isZero || cycles !== null);
  const hasAmount = amount !== null && amount.value > 0 && amount.qualifier !== '<';
  if (!isWell && (isAbsent ? hasAmount || isPresent : isDenied))
    row.refuse('concentration', 'conflict');
  const kept = isAbsent ? null : amount;
  const unit = kept?.unit.slice(0, 30) || row.text('unit', 30) || headerUnit;
  if (kept && SCALED.test(unit)) row.refuse('concentration', 'unknown_unit', { value: unit });
  return {
    target: row.text('target') || null,
    dye: row.text('dye') || null,
    well: row.text('well') || null,
    detected: !isAbsent,
    cq,
    concentration: kept?.value ?? null,
    qualifier: kept?.qualifier ?? null,
    unit,
  };
}

/** The unit of the concentrations, from their header or else from the user. */
export function headerUnitOf(sheet: ResultSheet): string | undefined {
  const { key = '', label = '' } = sheet.column('concentration') ?? {};
  return /[([]\s*(.{1,30}?)\s*[)\]]/.exec(label)?.[1] ?? sheet.answers[answerKey('unit', key)];
}

/** A row of a typed sheet. */
export function addMeasurement(
  sample: SampleResult,
  row: ResultRow,
  sheet: ResultSheet,
  isOneEach: boolean,
): void {
  addText(sample, row, 'texture', 100);
  const reading = readingOf(row, false, headerUnitOf(sheet));
  if (!reading) return;
  if (!reading.target && sheet.column('target')) row.refuse('target', 'required');
  const isSame = ({ target }: Reading): boolean =>
    fold(target ?? '') === fold(reading.target ?? '');
  if (isOneEach && sample.readings.some(isSame))
    row.refuse(reading.cq ? 'cq' : 'concentration', 'conflict');
  sample.readings.push(reading);
}
