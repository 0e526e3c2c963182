import { addDays, localDay } from '../../../src/domain/dates';
import { CYCLE, INSIDE, SQUARE } from '../field-work';
import { madeBy, nothing } from './example';
import { unique } from './world';

const theArea = async (world) => ({ id: await world.id('area') });
const newArea = async (world) => ({ id: (await world.make.area())._id });
const ofFarm = ({ client }) => ({ organizationId: client });
const ENTRY = { subject: 'Problem detected', description: 'Wilting' };

const fieldExamples = madeBy('general', {
  checkClients: ({ client }) => ({ ids: [client] }),
  getArea: theArea,
  listAllAreas: ofFarm,
  listAreasForMap: ofFarm,
  searchAreas: ofFarm,
  listAreasByCrop: ({ client }) => ({ client, crop: 'strawberry', data: 'Field' }),
  createArea: ({ client }) => ({ client, name: unique('Drawn'), polygon: SQUARE }),
  createPointArea: ({ client }) => ({ client, name: unique('Point'), location: INSIDE }),
  renameArea: async (world) => ({ ...(await theArea(world)), name: unique('Field') }),
  redrawArea: async (world) => ({ ...(await theArea(world)), polygons: SQUARE }),
  listEarlierOutlines: theArea,
  setAreaTargets: async (world) => ({ ...(await theArea(world)), targetLocations: [INSIDE] }),
  archiveArea: newArea,
  deleteArea: newArea,

  setAreaAccess: async (world) => ({ ...(await newArea(world)), accessible: false, reason: 'Mud' }),
  listAssignedAreas: nothing,

  listCrops: nothing,
  getCrop: () => ({ crop: 'strawberry' }),
  getLastCropCycle: theArea,
  saveCropCycle: async (world) => ({ ...CYCLE, area: await world.id('area') }),

  getLogEntry: async (world) => ({ id: await world.id('entry') }),
  listAreaLog: async (world) => ({ areaId: await world.id('area'), page: 0 }),
  listClientLog: ({ client }) => ({ client }),
  listProspectLog: ({ client }) => ({ id: client }),
  createLogEntry: async (world) => ({
    ...ENTRY,
    organizationId: world.client,
    soilArea: await world.id('area'),
    photographicEvidence: [{ img: (await world.the('entry')).photographicEvidence[0].img }],
  }),
  updateLogEntry: async (world) => ({
    ...ENTRY,
    _id: await world.id('entry'),
    soilArea: await world.id('area'),
  }),
  deleteLogEntry: async (world) => ({ id: (await world.make.entry())._id }),
});

export const territoryExamples = {
  ...fieldExamples,
  ...madeBy('coordinator', {
    getPlanner: async (world) => ({ client: world.client, areaIds: [await world.id('area')] }),
    planAreas: async (world) => ({
      areaIds: [await world.id('area')],
      ...(world.distributor && {
        userId: (await world.demo.as('sampler')).user.userId,
        day: addDays(localDay(), 2),
      }),
    }),
    listSamplers: ({ client }) => ({ client }),
    assignAreas: async (world) => ({
      client: world.client,
      areaIds: [await world.id('area')],
      userId: world.distributor && (await world.demo.as('sampler')).user.userId,
    }),
  }),
};
