import { randomUUID } from 'node:crypto';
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
