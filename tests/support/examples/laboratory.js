import { MEASUREMENT } from '../field-work';
import { valuationWith } from '../lab-work';
import { madeBy, nothing } from './example';
import { unique } from './world';

const organism = () => ({ name: unique('Bacillus'), moType: 'bacteria', isThreat: false });
const newOrganism = async ({ lab }) => (await lab.post('lab/create-organism', organism())).organism;
const labTest = () => ({ test: unique('Glomalin'), kind: 'property' });
const newTest = async ({ lab }) =>
  (await lab.post('lab/add-tests', { tests: [labTest()] })).tests[0];
const stageOf = ({ _id }) => ({ sampleId: _id, stage: 'measure', reason: 'A test of access' });
const ofLaboratory = async ({ lab }) => lab.get('lab/catalogue');

export const laboratoryExamples = madeBy('lab', {
  countLabQueue: nothing,
  listLabQueue: () => ({ stage: 'measure' }),
  getWorksheet: async (world) => ({ sampleId: await world.id('received') }),
  receiveKit: async (world) => ({ code: (await world.make.sample()).container.code }),
  rejectSample: async (world) => stageOf(await world.make.received()),
  saveMeasurement: async (world) => ({ sampleId: await world.id('received'), ...MEASUREMENT }),
  saveReadings: async (world) => ({
    sampleId: await world.id('received'),
    readings: [{ test: 'p', value: 12 }],
  }),
  saveValuation: async (world) => ({ sampleId: await world.id('published'), ...valuationWith() }),
  publishResult: async (world) => stageOf(await world.make.measured()),
  openCorrection: async (world) => stageOf(await world.make.published()),
  async dropCorrection(world) {
    const stage = stageOf(await world.make.published());
    await world.lab.post('lab/correct', stage);
    return stage;
  },

  getLabCatalogue: nothing,
  addLabTests: () => ({ tests: [labTest()] }),
  updateLabTest: newTest,
  archiveLabTest: newTest,
  createOrganism: organism,
  updateOrganism: async (world) => ({ ...organism(), _id: (await newOrganism(world))._id }),
  archiveOrganism: async (world) => ({ _id: (await newOrganism(world))._id }),
  saveSoilRanges: ofLaboratory,
});
