import { bagOf, dividedArea, latticeRows, openVisit, visitStart } from '../visits';
import { madeBy } from './example';
import { unique } from './world';

const divided = ({ staff, client }) => dividedArea(staff, client, 120, unique('Grid'));
const open = async (world) => openVisit(world.staff, await divided(world));
const ofArea = async (world) => ({ id: await world.id('area') });

async function mapped({ staff, client, ...world }) {
  const areaId = await world.id('area');
  const rows = latticeRows(areaId, '2020-03-01', (column) => [
    { test: 'ph', value: 6 + column / 4 },
  ]);
  await staff.post('results/import-history', { client, source: 'Grid', rows });
  return { areaId, takenAt: '2020-03-01T12:00:00.000Z' };
}

export const visitExamples = madeBy('general', {
  getDivision: ofArea,
  getVisit: ofArea,
  listDividedAreas: ({ client }) => ({ client }),
  async divideArea(world) {
    const { _id: id, division } = await divided(world);
    return { id, replaces: division._id, grid: { size: 100, angle: 10 } };
  },
  startVisit: async (world) => visitStart(await divided(world), { _id: undefined }),
  takeBag: async (world) => bagOf(await open(world), 1, await world.make.kit(), { _id: undefined }),
  async undoBag(world) {
    const { areaId, _id: sampleId } = await (await open(world)).take(1);
    return { areaId, sampleId };
  },
  skipPart: async (world) => ({ ...(await open(world)).ids, part: 1, reason: 'Flooded' }),
  endVisit: async (world) => ({ ...(await open(world)).ids, isOver: true }),
  listMappedVisits: mapped,
  getFieldValues: mapped,
  getClassedZones: async (world) => ({
    ...(await mapped(world)),
    series: 'ph||0-20',
    breaks: [6.4],
    unit: '',
  }),
  getSurface: async (world) => ({ ...(await mapped(world)), test: 'ph' }),
});
