import { USUAL_LIMITS } from '../../../src/domain/runs/flags';
import { FUSARIUM, plateFile, runOf, standards, walkIn } from '../plates';
import { madeBy } from './example';
import { unique } from './world';

const ofLaboratory = async ({ lab }) => ({
  laboratoryId: (await lab.get('lab/catalogue')).laboratoryId,
});

/** A laboratory that is made for a test has no organisms. */
async function listFusarium({ lab }) {
  const organism = { name: FUSARIUM, moType: 'fungi', isThreat: true };
  const { organisms } = await lab.get('lab/catalogue');
  if (!organisms.some(({ name }) => name === FUSARIUM))
    await lab.post('lab/create-organism', organism);
}

async function plate(world) {
  await listFusarium(world);
  const { samples } = await walkIn(world.lab, [unique('Bag')]);
  const rows = [[FUSARIUM, 'Unkn', samples[0].name, 25], ...standards()];
  return { ...(await ofLaboratory(world)), ...(await runOf(plateFile(rows), samples)) };
}

async function imported(world) {
  const input = await plate(world);
  const { runId } = await world.lab.post('lab/import-run', input);
  return { runId, name: 'Plate', members: input.members, reason: 'A test of access' };
}

async function drafted({ lab }) {
  const { folio, samples } = await walkIn(lab, ['Bag']);
  const entered = [{ sampleId: samples[0]._id, readings: [{ test: 'ph', value: 6 }] }];
  await lab.post('lab/save-batch', { samples: entered });
  return { folio, samples: entered };
}

async function published(world) {
  const { folio, samples } = await drafted(world);
  await world.lab.post('lab/publish-batch', { samples });
  return { folio };
}

async function customerOf({ lab }) {
  const { folio } = await walkIn(lab, ['Bag']);
  return (await lab.get(`lab/walk-ins?search=${folio}`)).folios[0].customer._id;
}

const letterhead = async (world) => ({ ...(await ofLaboratory(world)), name: 'Soil Lab' });

export const laboratoryDayExamples = madeBy('lab', {
  listRuns: ofLaboratory,
  prepareRun: ofLaboratory,
  getRun: imported,
  planRun: async (world) => ({ ...(await plate(world)), size: 96 }),
  uploadRunFile: () => ({ name: 'plate.csv', file: new Blob(['Well,Cq']) }),
  importRun: plate,
  updateRun: imported,
  leaveOutWells: async (world) => ({
    ...(await imported(world)),
    wells: [{ position: 'A2', target: FUSARIUM }],
  }),
  keepCurve: async (world) => ({ ...(await imported(world)), target: FUSARIUM }),
  discardRun: imported,
  async decideReadings(world) {
    const { runId, members } = await imported(world);
    return { runId, test: FUSARIUM, sampleIds: [members[0].sampleId], decision: 'retest' };
  },

  getBatch: async (world) => ({
    ...(await ofLaboratory(world)),
    runId: (await imported(world)).runId,
  }),
  saveBatch: async (world) => ({ samples: (await drafted(world)).samples }),
  publishBatch: async (world) => ({ samples: (await drafted(world)).samples }),

  getLabSettings: ofLaboratory,
  async saveLabSettings({ lab }) {
    const { laboratoryId, packages } = await lab.get('lab/settings');
    return {
      laboratoryId,
      limits: USUAL_LIMITS,
      needsSecondPerson: false,
      promisedDays: 7,
      packages: [{ packageId: packages[0]._id, promisedDays: 5 }],
    };
  },
  saveLetterhead: letterhead,
  previewLetterhead: letterhead,
  getTurnaround: ofLaboratory,

  listCustomers: ofLaboratory,
  listWalkIns: ofLaboratory,
  updateCustomer: async (world) => ({ customerId: await customerOf(world), name: 'Renamed' }),
  registerWalkIn: async (world) => ({
    ...(await ofLaboratory(world)),
    customerId: await customerOf(world),
    bags: ['Bag'],
    testIds: [(await world.lab.get('lab/catalogue')).tests[0]._id],
    tracingStatus: 'MONITORING',
  }),
  shareReport: published,
  revokeReportLink: async (world) => ({
    linkId: (await world.lab.post('lab/share-report', await published(world))).link._id,
  }),
});

export const anyRun = async (world) => (await imported(world)).runId;
