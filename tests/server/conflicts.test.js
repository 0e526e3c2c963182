import { expect, test } from 'vitest';
import * as calls from '../../src/contract';
import { baseFor } from '../../src/contract/toolkit';
import { makeKey } from '../support/embeds';
import { useServer } from '../support/server';

const demo = useServer();
const first = (path, list) => async (user) => (await user.get(path))[list][0];
const byId =
  (path, list) =>
  async (user, { _id } = {}) =>
    (await user.get(path))[list].find((one) => !_id || one._id === _id);
const renamed = (record, turn) => ({ ...record, name: `Name ${turn}` });

/** For each call: who edits, how the record is read, and the input of a first or second change. */
const EDITS = {
  updateUser: [
    'admin',
    async (user) => (await user.post('admin/users', { search: 'seller@' })).users[0],
    (record, turn) => ({
      ...record,
      companyId: record.company._id,
      memberships: [],
      permissions: turn === 1 ? [] : ['sampling_hide_guide'],
    }),
  ],
  updateProfile: ['worker', async (user) => (await user.get('user/me')).user, renamed],
  updateLaboratory: ['admin', byId('admin/laboratories', 'laboratories'), renamed],
  updateDistributor: [
    'admin',
    byId('admin/distributors', 'distributors'),
    (record, turn) => ({ ...renamed(record, turn), laboratoryId: record.laboratory?._id }),
  ],
  updatePackage: [
    'general',
    byId('admin/packages', 'packages'),
    (record, turn) => ({ ...renamed(record, turn), laboratoryId: record.laboratory._id }),
  ],
  renameZone: ['general', byId('admin/zones', 'zones'), renamed],
  updateProduct: [
    'general',
    byId('product/get-by-distributor', 'products'),
    (record, turn) => ({ ...record, archived: turn === 1 }),
  ],
  updateEmbedKey: [
    'owner',
    async (user, known) => (known ? first('embed/keys', 'keys')(user) : (await makeKey(user)).key),
    renamed,
  ],
  assignAreas: [
    'coordinator',
    async (user) => {
      const client = await demo.farmId();
      const { soilAreas } = await user.post('soilAreas/get-areas-by-client', {
        organizationId: client,
      });
      const { samplers } = await user.post('user/get-samplers', { client });
      return { ...soilAreas[0], samplers };
    },
    ({ _id, client, assignedTo, samplers }) => ({
      client,
      areaIds: [_id],
      userId: samplers.find((sampler) => sampler._id !== assignedTo)._id,
    }),
  ],
  assignClient: [
    'manager',
    async (user) => (await user.get(`prospect/${await demo.farmId()}`)).prospect,
    (record, turn) => ({ clientId: record._id, sellerIds: record.sellerIds.slice(0, turn - 1) }),
  ],
};

test.each(Object.entries(EDITS))(
  '%s refuses an edit that started before another, and takes it once the record is read again',
  async (name, [account, read, change]) => {
    const [call, user] = [calls[name], await demo.as(account)];
    const edit = (record, turn) => ({ ...change(record, turn), base: baseFor(call, record) });
    const before = await read(user);
    await user.post(call.path, edit(before, 1));
    const after = await read(user, before);

    expect(await user.refusal(call.path, edit(before, 2))).toBe('409 edit_conflict');
    expect(await read(user, before)).toEqual(after);
    await user.post(call.path, edit(after, 2));
  },
);
