import { offset } from '../../src/domain/geometry/point';
import { newId } from '../../src/domain/ids';
import { INSIDE, plantedArea, unusedKit } from './field-work';

export const TOPSOIL = { top: 0, bottom: 20 };
export const SUBSOIL = { top: 20, bottom: 40 };
const ORDER = { tracingStatus: 'MONITORING', phenologicalStage: 'Bloom' };

/** The test field in cells of that side: 75 m makes nine. */
export async function dividedArea(api, client, size = 75, name = 'Gridded') {
  const area = await plantedArea(api, client, name);
  const { divided } = await api.post('soilAreas/divide', {
    id: area._id,
    grid: { size, angle: 0 },
  });
  return { ...area, division: divided.division };
}

export function visitStart(area, changes) {
  const ids = { _id: newId(), areaId: area._id, divisionId: area.division._id };
  return { ...ids, order: ORDER, depths: [TOPSOIL], ...changes };
}

export function bagOf({ _id: visitId, areaId }, part, folio, changes) {
  return { _id: newId(), areaId, visitId, ...ORDER, part, depth: TOPSOIL, folio, ...changes };
}

/** Starts a visit, and gives its start with a way to take bags. */
export async function openVisit(api, area, changes) {
  const start = visitStart(area, changes);
  await api.post('visits/start', start);
  async function take(part, more) {
    const bag = bagOf(start, part, await unusedKit(api, area.client), more);
    await api.post('visits/take-bag', bag);
    return bag;
  }
  return { ...start, ids: { areaId: area._id, visitId: start._id }, take };
}

/** Receives bags together and publishes each one's readings. Gives the last sample. */
export async function publishBags(lab, bags, readingsOf) {
  for (const { folio } of bags) await lab.post('lab/receive', { code: folio });
  let published;
  for (const [index, bag] of bags.entries()) {
    await lab.post('lab/save-readings', { sampleId: bag._id, readings: readingsOf(bag, index) });
    published = await lab.post('lab/publish', { sampleId: bag._id, stage: 'measure' });
  }
  return published.sample;
}

/** Past results on a lattice of 4 by 4 points in the test field, 50 m apart. */
export function latticeRows(areaId, date, valuesAt) {
  return Array.from({ length: 16 }, (_, index) => {
    const [column, row] = [index % 4, Math.floor(index / 4)];
    const location = offset(INSIDE, 50 * column - 75, 50 * row - 75);
    return { areaId, date, location, depth: TOPSOIL, values: valuesAt(column, row) };
  });
}
