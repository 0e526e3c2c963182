import { randomUUID } from 'node:crypto';
import { readAs } from '../../src/formats/readers';

export const FUSARIUM = 'Fusarium oxysporum';
export const VERTICILLIUM = 'Verticillium dahliae';
/** It multiplies a reaction's copies by 200. */
export const PREPARATION = { mass: 0.25, elution: 100, template: 2, dilution: 1 };

/** The Cq of so many copies, on a curve that doubles with each cycle. */
export const cqOf = (copies) => 40 - Math.log2(copies);

export const standards = (target = FUSARIUM) =>
  [1e2, 1e3, 1e4, 1e5].map((copies) => [target, 'Std', '', cqOf(copies), copies]);

/** A Bio-Rad export of `[target, content, sample, cq, quantity]` rows, one well for each. */
export function plateFile(rows) {
  const lines = rows.map(([target, content, sample, cq, quantity], index) => {
    const well = 'ABCDEFGH'[Math.floor(index / 12)] + String((index % 12) + 1).padStart(2, '0');
    return [well, 'FAM', target, content, sample, cq ?? 'NaN', quantity ?? 'NaN'].join();
  });
  return ['Well,Fluor,Target,Content,Sample,Cq,Starting Quantity (SQ)', ...lines].join('\n');
}

export async function wellsIn(file, options) {
  return (await readAs('results', Buffer.from(file), options)).wells;
}

export function walkIn(api, bags, more = {}) {
  const customer = { name: `Grower ${randomUUID().slice(0, 8)}`, tracingStatus: 'MONITORING' };
  return api.post('lab/register-walk-in', { ...customer, bags, testIds: [], ...more });
}

/** The input of `lab/import-run` for a file whose targets are organisms and whose names are these samples'. */
export async function runOf(file, samples, more = {}) {
  const wells = await wellsIn(file, { mayHaveLayout: true });
  const targets = [...new Set(wells.map(({ target }) => target))].map((name) => ({
    name,
    organism: name === 'Fusarium' ? FUSARIUM : name,
    isInternal: name === 'IPC',
    usesKeptCurve: true,
  }));
  const members = samples.map(({ _id, name }) => ({ name, sampleId: _id }));
  return { name: 'Plate', wells, targets, members, preparation: PREPARATION, ...more };
}
