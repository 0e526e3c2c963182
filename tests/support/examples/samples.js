import { finishPayload } from '../field-work';
import { madeBy, nothing } from './example';

const theSample = async (world) => ({ sampleId: await world.id('sample') });
const theArea = async (world) => ({ id: await world.id('area') });
const ofClient = ({ client }) => ({ client });
const reason = 'A test of access';

export const sampleExamples = {
  ...madeBy('general', {
    getSample: async (world) => ({ id: await world.id('sample') }),
    getSamplePackage: theSample,
    getCustody: theSample,
    listSampleSummaries: (world) => ({ client: world.client }),
    listSamples: async (world) => ({ client: world.client, areaId: await world.id('area') }),
    listAreaSamples: theArea,
    listAnalysedSamples: theArea,
    listOwnSamples: nothing,
    listChosenSamples: async (world) => ({ ids: [await world.id('sample')] }),
    listKitSamples: async (world) => ({
      type: 'INITIAL',
      code: (await world.the('sample')).container.code,
    }),
    updateSampleInfo: async (world) => ({ ...(await theSample(world)), sampleType: 'CLASSIC' }),
    async setSamplePackage(world) {
      const { packages } = await world.staff.get(
        `package/get-by-distributor?client=${world.client}`,
      );
      return { ...(await theSample(world)), pckageId: packages[0]?._id };
    },
    cancelSample: async (world) => ({ sampleId: (await world.make.sample())._id, reason }),

    startSampling: async (world) => ({ areaId: (await world.make.area())._id }),
    async discardSampling(world) {
      const areaId = (await world.make.area())._id;
      await world.staff.post('samples/start', { areaId });
      return { areaId, reason };
    },
    finishSampling: async (world) => finishPayload(await world.the('area'), await world.make.kit()),
    registerSample: async (world) => ({
      client: world.client,
      sampleType: 'CLASSIC',
      fieldName: 'Nursery bed',
      tracingStatus: 'INITIAL',
      notes: 'Topsoil',
      samplePhotos: [{ folio: await world.make.kit() }],
    }),
    checkNoAdvisor: nothing,
    listKitCodes: ofClient,
    listClientPackages: ofClient,
    listDistributorPackages: ofClient,

    createShipment: (world) => world.make.shipping(),
    getShipment: async (world) => ({ id: await world.id('shipment') }),
    listShipments: ({ client }) => ({ clientId: client }),

    getResults: async (world) => ({ folio: (await world.the('published')).folioAnalysis }),
    getAreaProfile: async (world) => ({ areaId: await world.id('area') }),
    listAreaAnalyses: async (world) => ({ area: await world.id('area') }),
    listClientAnalyses: ofClient,

    countKits: nothing,
    listKitHolders: nothing,
    listKits: ({ client }) => ({ holder: client }),
    pickKits: ({ client }) => ({ holder: client, count: 1 }),
    generateKits: ({ client }) => ({ holder: client, count: 1 }),
    importKits: ({ client }) => ({ holder: client, codes: ['99000000000017'] }),
    handOverKits: async (world) => ({ codes: [await world.make.kit()], holder: world.client }),
    voidKits: async (world) => ({ codes: [await world.make.kit()], reason }),
    getKitLabels: async (world) => ({ codes: [await world.make.kit()] }),
  }),
  ...madeBy('sampler', {
    registerWithoutAdvisor: ({ client }) => ({
      client,
      postalCode: '37000',
      samples: [{ name: 'Yard', cropName: 'tomato' }],
    }),
  }),
};
