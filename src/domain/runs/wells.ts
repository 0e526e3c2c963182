import { groupBy } from '../group';
import type { Qualifier } from '../readings/reading';
import { fold } from '../text';

/** A negative is a no-template control or an extraction blank. */
export const WELL_KINDS = ['sample', 'standard', 'negative', 'positive'] as const;
export type WellKind = (typeof WELL_KINDS)[number];

/** Six channels in each well of the larger plate. */
export const MAX_WELLS = 6 * 384;
export const MAX_TARGETS = 96;

/** One assay in one well. A multiplex well is several of these with one position. */
export interface PlannedWell {
  /** `B7`, a rotor's number, or `#3` for a row of a file that gives no positions. */
  position: string;
  /** The assay, as the layout or the instrument names it. */
  target: string;
  kind: WellKind;
  /** Wells of one name and target are replicates. */
  name: string;
  /** A standard's copies per reaction. */
  quantity: number | null;
}

/** An amount that the file itself gives for the sample, rather than for the reaction. */
export interface Reported {
  value: number;
  qualifier: Qualifier | null;
  unit: string;
}

export interface Well extends PlannedWell {
  /** Null when it did not amplify. */
  cq: number | null;
  isInconclusive: boolean;
  reported: Reported | null;
  /** Why it does not count. Empty when the instrument's file omitted it, and null when it counts. */
  leftOut: string | null;
}

export const UNREAD = { cq: null, isInconclusive: false, reported: null, leftOut: null };

export const PLATES = { 96: { rows: 8, columns: 12 }, 384: { rows: 16, columns: 24 } };
export type PlateSize = keyof typeof PLATES;

export const rowName = (row: number): string => String.fromCharCode(65 + row);

export function positionAt(row: number, column: number): string {
  return `${rowName(row)}${column + 1}`;
}

/** One spelling for `a01`, `A:1` and `A1`. */
export function plainPosition(text: string): string {
  const [, row, column] = /^([a-p])[ :]?0*(\d{1,2})$/i.exec(text) ?? [];
  return row ? row.toUpperCase() + column : text;
}

/** Where a position lies on a plate, from 0. Numbers count along the rows. Null if it is off it. */
export function placeOf(position: string, size: PlateSize): [row: number, column: number] | null {
  const { rows, columns } = PLATES[size];
  const [, letter, digits] = /^([A-P]?)(\d+)$/.exec(position) ?? [];
  const index = Number(digits) - 1;
  const [row, column] = letter
    ? [letter.charCodeAt(0) - 65, index]
    : [Math.floor(index / columns), index % columns];
  return index >= 0 && row < rows && column < columns ? [row, column] : null;
}

/** The smallest plate that has all these wells. */
export function sizeFor(wells: readonly PlannedWell[]): PlateSize | null {
  const fits = (size: PlateSize): boolean => wells.every(({ position }) => placeOf(position, size));
  return ([96, 384] as const).find(fits) ?? null;
}

export function wellKey({ position, target }: Pick<Well, 'position' | 'target'>): string {
  return `${position} ${fold(target)}`;
}

/** Each assay once, under its first spelling. */
export function targetsIn(wells: readonly PlannedWell[]): string[] {
  return [...groupBy(wells, ({ target }) => fold(target)).values()].flatMap(
    ([first]) => first?.target ?? [],
  );
}

export function sampleNamesIn(wells: readonly PlannedWell[]): string[] {
  return [...new Set(wells.flatMap(({ kind, name }) => (kind === 'sample' && name ? name : [])))];
}

export interface PlateProblem {
  reason: 'well_twice' | 'standard_without_quantity' | 'other_plate';
  positions: string[];
}

export function problemWith(
  reason: PlateProblem['reason'],
  wells: readonly Pick<Well, 'position'>[],
): PlateProblem | null {
  const positions = [...new Set(wells.map(({ position }) => position))];
  return positions.length > 0 ? { reason, positions } : null;
}

/** A well may hold several assays, but each only once, and all on the same contents. */
export function wellTwice(wells: readonly PlannedWell[]): PlateProblem | null {
  const repeated = [...groupBy(wells, ({ position }) => position).values()].filter(
    (own) => targetsIn(own).length < own.length || sampleNamesIn(own).length > 1,
  );
  return problemWith('well_twice', repeated.flat());
}

/** One that did not amplify is on no curve, and needs none. */
export function lacksQuantity({ kind, quantity, cq, leftOut }: Well): boolean {
  return kind === 'standard' && !quantity && cq !== null && leftOut === null;
}

const INTERNAL_CONTROL =
  /^(i[pa]?c|internal( \w+)? control|controle? interno|inhibition control|spike( ?in)?)( ?\d+)?$/;

/** Whether an assay's name says that it checks each sample for inhibition. */
export function namesInternalControl(target: string): boolean {
  return INTERNAL_CONTROL.test(fold(target).replace(/[_-]/g, ' '));
}
