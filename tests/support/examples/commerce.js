import { randomUUID } from 'node:crypto';
import { addDays, localDay } from '../../../src/domain/dates';
import { protocolPayload } from '../commerce';
import { madeBy, nothing } from './example';
import { company, designOf, PRODUCT, unique } from './world';

const ofClient = ({ client }) => ({ clientId: client });
const theProject = (world) => world.the('project');
const terms = async (world) => protocolPayload(await world.the('area'));
const byProtocol = async (world) => ({ profitId: (await world.the('protocol')).profitVersionId });
const newCompany = (world) => ({ ...company(), distributor_id: world.distributor });
const product = () => ({ name: unique('Extract'), composition: 'SOLID' });
const application = () => ({ ...PRODUCT, uuid: randomUUID(), applicationDate: '2026-03-01' });

async function protocolAfter(world, path) {
  const protocol = await world.make.protocol();
  await world.staff.post(path, protocol);
  return protocol;
}

/** An accepted protocol, and the one dose of its schedule. */
async function acceptedDose(world) {
  const protocol = await world.make.protocol();
  const { products } = await world.staff.get(`product/get-by-distributor?client=${world.client}`);
  const dose = { month: 1, week: 1, productId: products[0]._id };
  await world.staff.post('profit/save-doses', {
    ...protocol,
    price: 100,
    doses: [{ ...dose, dose: 2 }],
  });
  await world.staff.post('profit/accept', protocol);
  return { ...protocol, ...dose };
}

export const commerceExamples = madeBy('general', {
  countClients: nothing,
  listClients: nothing,
  listProspects: nothing,
  listContacts: nothing,
  listZones: nothing,
  listSellers: ofClient,
  getClient: ofClient,
  getProspect: async (world) => ({ id: await world.id('prospect') }),
  setFavourite: (world) => ({ ...ofClient(world), addToList: true }),
  assignClient: async (world) => ({
    clientId: await world.id('prospect'),
    sellerIds: [(await world.demo.as('seller')).user.userId],
  }),
  createProspect: newCompany,
  createClient: newCompany,
  updateProspect: async (world) => ({ ...company(), _id: await world.id('prospect') }),
  updateClient: ({ client }) => ({ ...company(), _id: client }),
  inviteContact: ofClient,
  makeClient: async (world) => ({ prospectId: (await world.make.prospect())._id }),
  deleteProspect: async (world) => ({ _id: (await world.make.prospect())._id }),

  listProducts: ({ client }) => ({ client }),
  createProduct: product,
  updateProduct: async ({ staff }) => (await staff.post('product/add', product())).product,
  searchFarmUnits: ({ client }) => ({ client }),
  filterProtocols: ofClient,
  listProtocols: ({ client }) => ({ organizationId: client, page: 0 }),
  getProtocol: byProtocol,
  getProtocolVersions: byProtocol,
  getProposal: (world) => world.the('protocol'),
  createProtocol: terms,
  addProposal: async (world) => ({
    ...(await terms(world)),
    profitVersionId: (await world.the('protocol')).profitVersionId,
  }),
  updateProposal: async (world) => ({
    ...(await terms(world)),
    _id: (await world.the('protocol')).profitId,
  }),
  async saveDoses(world) {
    const { products } = await world.staff.get(`product/get-by-distributor?client=${world.client}`);
    const doses = products
      .slice(0, 1)
      .map(({ _id }) => ({ month: 1, week: 1, productId: _id, dose: 2 }));
    return { ...(await world.the('protocol')), doses };
  },
  presentProtocol: (world) => world.make.protocol(),
  acceptProposal: (world) => world.make.protocol(),
  askForChanges: async (world) => ({
    ...(await protocolAfter(world, 'profit/present')),
    reason: 'Too dear',
  }),
  finishProtocol: (world) => protocolAfter(world, 'profit/accept'),
  getProtocolOutcome: async (world) => ({
    profitId: (await world.the('accepted')).profitVersionId,
  }),
  setProtocolCropPrice: async (world) => ({ ...(await world.the('accepted')), cropPrice: 9000 }),
  tickDose: async (world) => ({ ...(await acceptedDose(world)), date: '2026-03-01' }),
  async untickDose(world) {
    const dose = await acceptedDose(world);
    await world.staff.post('profit/tick-dose', { ...dose, date: '2026-03-01' });
    return dose;
  },
  async deleteProtocol(world) {
    // The farm's own request, which the farm may delete too.
    const owner = await world.demo.as('owner');
    const author = owner.user.commercialOrganizationId === world.client ? owner : world.staff;
    const { profitVersion } = await author.post('profit/add', await terms(world));
    return { profitVersionId: profitVersion._id };
  },

  searchCropZones: ofClient,
  listProjects: ofClient,
  getProject: theProject,
  compareProject: theProject,
  getProjectEffects: theProject,
  getProjectOutcome: theProject,
  listProjectRounds: theProject,
  listApplications: async (world) => ({ client: world.client, areaId: await world.id('area') }),
  planProjectRounds: async (world) => ({
    ...(await world.make.project()),
    baselineDate: '2026-03-01',
    rounds: 1,
    everyWeeks: 4,
  }),
  setProjectPrices: async (world) => ({ ...(await theProject(world)), cost: 10, currency: 'MXN' }),
  async confirmApplication(world) {
    const { projectId } = await theProject(world);
    const plan = { ...application(), applicationDate: addDays(localDay(), 30) };
    await world.staff.put(`project/add-application?projectId=${projectId}`, plan);
    return { projectId, uuid: plan.uuid, applicationDate: '2026-03-01' };
  },
  listProjectStaff: theProject,
  createProject: async (world) => designOf(await world.the('area')),
  updateProject: async (world) => ({
    ...designOf(await world.the('area')),
    ...(await theProject(world)),
  }),
  updateProjectDetails: async (world) => ({
    ...(await theProject(world)),
    assignedTo: world.distributor && world.staff.user.userId,
  }),
  describeFarm: async (world) => ({ ...(await theProject(world)), farmDescription: 'Flat' }),
  addApplication: async (world) => ({ ...(await theProject(world)), ...application() }),
  async removeApplication(world) {
    const { projectId } = await theProject(world);
    const applied = application();
    await world.staff.put(`project/add-application?projectId=${projectId}`, applied);
    return { projectId, uuidToRemove: applied.uuid };
  },
  moveProject: async (world) => ({ ...(await world.make.project()), status: 'PROCESSING' }),
  deleteProject: (world) => world.make.project(),
});
