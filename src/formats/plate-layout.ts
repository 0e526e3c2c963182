/** A plate's layout as the files that instruments' programs take in. */
import { placeOf, PLATES, rowName, type PlannedWell, type PlateSize } from '../domain/runs/wells';
import { writeCsv } from './csv';

const CONTENTS = { sample: 'Unkn', standard: 'Std', negative: 'NTC', positive: 'Pos Ctrl' };
/** QuantStudio has no task for a positive control in a standard-curve experiment. */
const TASKS = { sample: 'UNKNOWN', standard: 'STANDARD', negative: 'NTC', positive: 'UNKNOWN' };

export function layoutCsv(size: PlateSize, wells: readonly PlannedWell[]): string {
  const rows = wells.map(({ position, name, target, kind, quantity }) => {
    const [row = 0, column = 0] = placeOf(position, size) ?? [];
    return [position, rowName(row), column + 1, name, target, CONTENTS[kind], quantity];
  });
  const header = ['Well', 'Row', 'Column', 'Sample Name', 'Target Name', 'Content', 'Quantity'];
  return writeCsv([header, ...rows]);
}

/** It has no way to quote text, and a spreadsheet would run what starts like a formula. */
const plain = (text: string): string => text.replace(/[\t\r\n"]/g, ' ').replace(/^[\s=+@-]+/, '');

export function layoutForQuantStudio(size: PlateSize, wells: readonly PlannedWell[]): string {
  const rows = wells.map(({ position, name, target, kind, quantity }) => {
    const [row = 0, column = 0] = placeOf(position, size) ?? [];
    const number = row * PLATES[size].columns + column + 1;
    return [number, position, plain(name), plain(target), TASKS[kind], quantity ?? ''];
  });
  const header = ['Well', 'Well Position', 'Sample Name', 'Target Name', 'Task', 'Quantity'];
  return [['[Sample Setup]'], header, ...rows].map((cells) => `${cells.join('\t')}\r\n`).join('');
}
