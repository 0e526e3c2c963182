import type { WorksheetData } from '../../../src/contract/laboratory/laboratory';
import { entry } from '../../../src/contract/results/entry';
import { check } from '../../../src/contract/toolkit';
import { numberToTyped } from '../../../src/domain/numbers';
import { depthToTyped, parseDepth } from '../../../src/domain/readings/depth';
import { depthOf } from '../../../src/domain/readings/sample-depth';
import { readingOf } from '../../../src/domain/readings/entries';
import { entryKey } from '../../../src/domain/readings/identity';
import type { Reading, Test } from '../../../src/domain/readings/reading';

export const CHOSEN_OUTCOMES = ['untested', 'detected', 'notDetected', 'inconclusive'] as const;
export type ChosenOutcome = (typeof CHOSEN_OUTCOMES)[number];

export interface Row extends Test {
  _id: string;
  /** As typed, with its `<` or `>`. */
  value: string;
  cq: string;
  /** What was picked from the list. Typing undoes it, so that erasing again leaves nothing behind. */
  chosen: ChosenOutcome;
  interpretation: string;
  /** The amount as it was saved. Typed afresh, `1.234` would be asked about. */
  saved: Pick<Reading, 'value' | 'digits' | 'qualifier'> | null;
}

export interface MeasurementValues {
  rows: Row[];
  depth: string;
  texture: string;
  comment: string;
}

export function blankRow({ test, kind, organismType, harm, method, material, unit }: Test): Row {
  const described = { test, kind, organismType, harm, method, material, unit };
  return {
    ...described,
    _id: entryKey(described),
    value: '',
    cq: '',
    chosen: 'untested',
    interpretation: '',
    saved: null,
  };
}

const typed = ({ qualifier, digits }: NonNullable<Row['saved']>): string =>
  (qualifier ?? '') + digits;

function savedRow(reading: Reading): Row {
  const { outcome, value, digits, qualifier, cq, interpretation } = reading;
  const speaksForItself = outcome === 'amount' || (outcome === 'detected' && cq !== null);
  return {
    ...blankRow(reading),
    value: typed(reading),
    cq: numberToTyped(cq),
    chosen: speaksForItself ? 'untested' : outcome,
    interpretation,
    saved: value === null ? null : { value, digits, qualifier },
  };
}

/** The ordered tests with what was saved for each, and then whatever else was saved. */
export function valuesOf({
  sample,
  tests,
  orderedTests,
  measurement,
}: WorksheetData): MeasurementValues {
  const saved = (measurement?.readings ?? []).map(savedRow);
  // A test that is listed with no method is done once it has a value by any.
  const isDone = (listed: Test): boolean =>
    !listed.method &&
    saved.some((row) => entryKey({ ...row, method: '' }) === entryKey(listed) && row.method);
  const ordered = tests.filter((listed) => orderedTests.includes(listed._id) && !isDone(listed));
  const rows = new Map([...ordered.map(blankRow), ...saved].map((row) => [row._id, row]));
  return {
    rows: [...rows.values()],
    depth: depthToTyped(depthOf(sample.depthTop, sample.depth)),
    texture: measurement?.texture ?? '',
    comment: measurement?.comment ?? '',
  };
}

export function isEntered({ value, cq, chosen }: Row): boolean {
  return Boolean(value.trim() || cq.trim()) || chosen !== 'untested';
}

function entryOf(row: Row) {
  const { _id, chosen, saved, ...fields } = row;
  const kept = saved && typed(saved) === row.value ? saved : null;
  return {
    ...fields,
    value: kept?.value ?? row.value,
    digits: kept?.digits,
    qualifier: kept?.qualifier,
    outcome: chosen === 'untested' ? undefined : chosen,
  };
}

/** What a row would be saved as. One that cannot be read yet counts as detected. */
export function outcomeOf(row: Row): ChosenOutcome {
  if (!isEntered(row)) return 'untested';
  const { value } = check(entry, entryOf(row));
  const outcome = value ? readingOf(value, row).outcome : 'detected';
  return outcome === 'amount' ? 'detected' : outcome;
}

/** Where a row is in the call's input, so that its faults can be shown beside it. */
export function pathOf(rows: readonly Row[], row: Row): string {
  return `readings.${rows.filter(isEntered).indexOf(row)}`;
}

export function inputOf(values: MeasurementValues & { sampleId: string; saves?: number }) {
  const { sampleId, saves, comment, texture, rows, depth } = values;
  return {
    sampleId,
    saves,
    comment,
    texture,
    depth: parseDepth(depth),
    readings: rows.filter(isEntered).map(entryOf),
  };
}
