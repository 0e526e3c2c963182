import { invite, person } from '../people';
import { madeBy, nothing } from './example';
import { unique } from './world';

const named = () => ({ name: unique('Example') });

async function theLaboratory({ staff }) {
  return (await staff.post('admin/companies', { kind: 'laboratory' })).companies[0]._id;
}

async function added({ demo }, kind) {
  const reply = await (await demo.as('admin')).post(`admin/add-${kind}`, named());
  return { _id: reply[kind]._id };
}

const farmUser = ({ client }) => person('ORG_USER', { companyId: client });
const newUser = (world) => invite(world.staff, 'ORG_USER', { companyId: world.client });
const ofNewUser = async (world) => ({ userId: (await newUser(world))._id });

const zone = (world) => ({ ...named(), distributorId: world.distributor });
const newZone = async (world) => (await world.staff.post('admin/add-zone', zone(world))).zone;

async function offer(world) {
  return { ...zone(world), clientId: world.client, laboratoryId: await theLaboratory(world) };
}

export const administrationExamples = {
  ...madeBy('admin', {
    listLaboratories: nothing,
    createLaboratory: named,
    updateLaboratory: async (world) => ({ ...named(), ...(await added(world, 'laboratory')) }),
    deleteLaboratory: (world) => added(world, 'laboratory'),
    listAllDistributors: nothing,
    createDistributor: async (world) => ({ ...named(), laboratoryId: await theLaboratory(world) }),
    updateDistributor: async (world) => ({ ...named(), ...(await added(world, 'distributor')) }),
    deleteDistributor: (world) => added(world, 'distributor'),
  }),
  ...madeBy('general', {
    findCompanies: (world) => ({ kind: 'organization', distributorId: world.distributor }),
    listUsers: nothing,
    inviteUser: farmUser,
    updateUser: async (world) => ({ ...farmUser(world), _id: (await newUser(world))._id }),
    setUserActive: async (world) => ({ ...(await ofNewUser(world)), active: false }),
    getUser: ofNewUser,
    endSignIns: ofNewUser,
    createPasswordLink: ofNewUser,
    async endMembership(world) {
      const { distributor: distributorId, demo } = world;
      const memberships = [(await added(world, 'distributor'))._id];
      const fields = { companyId: distributorId, memberships };
      const sampler = await invite(await demo.as('admin'), 'SAMPLER_EDAFO', fields);
      return { userId: sampler._id, distributorId };
    },

    listAllPackages: nothing,
    listOrderableTests: offer,
    createPackage: offer,
    async updatePackage(world) {
      const made = await world.staff.post('admin/add-package', await offer(world));
      return { ...(await offer(world)), _id: made.package._id, archived: true };
    },
    listAllZones: nothing,
    createZone: zone,
    renameZone: newZone,
    deleteZone: newZone,

    listAuditEvents: () => ({ search: 'a' }),
    requestDataExport: ({ client }) => ({ clientId: client }),
  }),
  ...madeBy('owner', {
    listNotifications: nothing,
    getNotificationState: nothing,
    async markNotificationsRead({ demo }) {
      const { notifications } = await (await demo.as('owner')).post('notifications/list');
      return { notificationId: notifications[0]._id };
    },
    setResultMail: () => ({ byMail: true }),
    subscribeToPush: ({ demo }) => demo.push.newDevice().subscription,
    unsubscribeFromPush: nothing,
  }),
};
