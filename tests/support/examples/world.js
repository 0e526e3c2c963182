import { randomUUID } from 'node:crypto';
import { COMPANY, protocolPayload } from '../commerce';
import { finishPayload, MEASUREMENT, plantedArea, unusedKit, uploadPhoto } from '../field-work';

export const PRODUCT = {
  name: 'Tricho',
  doses: 1.5,
  type: 'Liquid',
  activeIngredient: 'Trichoderma',
  target: 'Fusarium',
};

export const unique = (name) => `${name} ${randomUUID().slice(0, 8)}`;
export const company = () => ({ ...COMPANY, email: `${randomUUID()}@demo.example` });

export function designOf(area) {
  return {
    client: area.client,
    name: 'Root trial',
    projectType: 'MISS_TEST',
    variant: 'UNCONTRASTED',
    crop: 'strawberry',
    phenologicalStage: 'Bloom',
    mainContrast: { name: 'Treated', cropZones: [{ _id: area._id }] },
  };
}

function makers(world) {
  const { staff, lab, client } = world;
  const make = {
    area: () => plantedArea(staff, client, unique('Field')),
    photo: () => uploadPhoto(staff),
    kit: () => unusedKit(staff, client),
    async entry() {
      const photographicEvidence = [{ img: await make.photo() }];
      const soilArea = (await world.the('area'))._id;
      const entry = { subject: 'Product application', description: 'Applied', soilArea };
      return (
        await staff.post('logbook/create-loogbook-client', { ...entry, photographicEvidence })
      ).logBook;
    },
    async sample() {
      const subsamples = [{ lat: 21.051, lng: -101.599, subSamplePhoto: await world.the('photo') }];
      const payload = finishPayload(await world.the('area'), await make.kit(), { subsamples });
      return (await staff.post('soilAreas/finish-sampling-v2', payload)).sample;
    },
    async received() {
      return (await lab.post('lab/receive', { code: (await make.sample()).container.code })).sample;
    },
    async measured() {
      const { _id: sampleId } = await make.received();
      return (await lab.post('lab/save-measure', { sampleId, ...MEASUREMENT })).sample;
    },
    async published() {
      const { _id: sampleId } = await make.measured();
      return (await lab.post('lab/publish', { sampleId, stage: 'measure' })).sample;
    },
    async shipping() {
      const content = [{ code: (await make.sample()).container.code }];
      return { clientId: client, postalCode: '37000', kitType: 'QPCR', content };
    },
    shipment: async () => (await staff.post('seller/new-shipment', await make.shipping())).shipment,
    async prospect() {
      const prospect = { ...company(), distributor_id: world.distributor };
      return (await staff.post('prospect/create-prospect', prospect)).prospect;
    },
    async protocol() {
      const made = await staff.post('profit/add', protocolPayload(await world.the('area')));
      await staff.post('profit/save-doses', { profitId: made.profit._id, price: 100, doses: [] });
      return { profitVersionId: made.profitVersion._id, profitId: made.profit._id };
    },
    async accepted() {
      const protocol = await make.protocol();
      await staff.post('profit/accept', protocol);
      return protocol;
    },
    async project() {
      const { project } = await staff.post('project/add', designOf(await world.the('area')));
      return { projectId: project._id };
    },
  };
  return make;
}

/**
 * One farm, with records made on demand through the API. `make.x()` gives a new record, which a
 * call may use up. `the('x')` gives the same one each time, for calls that leave it usable.
 */
export async function createWorld(demo, { client, staff = 'general' } = {}) {
  const kept = new Map();
  const world = {
    demo,
    client: client ?? (await demo.farmId()),
    staff: await demo.as(staff),
    lab: await demo.as('lab'),
    the(kind) {
      if (!kept.has(kind)) kept.set(kind, world.make[kind]());
      return kept.get(kind);
    },
    id: async (kind) => (await world.the(kind))._id,
  };
  world.distributor = world.staff.user.distributionOrganizationId ?? undefined;
  world.make = makers(world);
  return world;
}
