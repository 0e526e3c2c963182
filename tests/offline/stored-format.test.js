import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { draftStore } from '../../src/offline/drafts';
import { localPhotos } from '../support/commands';
import { INSIDE, plantedArea, unusedKit } from '../support/field-work';
import { newPhone } from '../support/phone';
import { useServer } from '../support/server';

const demo = useServer();

// Phones hold data in these formats. They are written out here, apart from the code that reads them:
// when a format changes, add a test and leave these as they are.

test('an outbox of version 1 is opened and sent', async () => {
  const [sampler, client] = [await demo.as('sampler'), await demo.farmId()];
  const [area, folio] = [await plantedArea(sampler, client), await unusedKit(sampler, client)];
  const phone = newPhone(demo.url, sampler);
  const db = await openDB(`edafo-field-${sampler.user.userId}`, 1, {
    upgrade(made) {
      made
        .createObjectStore('unsent', { keyPath: 'seq', autoIncrement: true })
        .createIndex('key', 'key', { unique: true });
      made.createObjectStore('photos', { keyPath: ['seq', 'id'] }).createIndex('id', 'id');
      made.createObjectStore('spent');
      made
        .createObjectStore('copies', { keyPath: ['kind', 'id'] })
        .createIndex('owner', ['kind', 'owner']);
      made.createObjectStore('notes');
      made.createObjectStore('packs', { keyPath: 'clientId' });
    },
  });
  const [{ id, blob }] = localPhotos(1);
  const item = {
    madeAt: '2021-03-01T15:00:00.000Z',
    distributor: { id: sampler.user.distributionOrganizationId, name: 'Theirs' },
    clientId: client,
    area: null,
    photoIds: [],
    uploaded: [],
    before: [],
    refusal: null,
  };
  await db.add('unsent', { ...item, key: 'k0', path: 'from/a/later/release', input: {} });
  const seq = await db.add('unsent', {
    ...item,
    key: 'k1',
    path: 'soilAreas/finish-sampling-v2',
    photoIds: [id],
    input: {
      folio,
      areaId: area._id,
      dateTaken: item.madeAt,
      tracingStatus: 'INITIAL',
      phenologicalStage: 'Bloom',
      subsamples: [{ ...INSIDE, subSamplePhoto: `files/${id}` }],
    },
  });
  await db.put('photos', { seq, id, blob });
  db.close();

  const { outbox } = phone.openTab();
  await outbox.sync();
  expect(outbox.state().items).toMatchObject([{ key: 'k0', status: 'waiting' }]);
  expect((await sampler.get(`samples/get-samples-by-area/${area._id}`)).samples).toMatchObject([
    { dateTaken: item.madeAt, subSamples: [{ subSamplePhoto: expect.stringContaining(id) }] },
  ]);
});

test('a draft that holds its photos itself is read, and saved again without loss', async () => {
  newPhone(demo.url, {});
  const db = await openDB('edafo-drafts-user', undefined, {
    upgrade: (made) => made.createObjectStore('drafts'),
  });
  await db.put(
    'drafts',
    { points: [{ photo: { id: 'p', blob: new Blob(['pixels']) }, location: null }] },
    'sample.2.a',
  );

  const drafts = draftStore('user');
  await drafts.write('sample.2.a', { ...(await drafts.read('sample.2.a')), note: 'later' });
  const { points, note } = await draftStore('user').read('sample.2.a');
  expect([await points[0].photo.blob.text(), points[0].location, note]).toEqual([
    'pixels',
    null,
    'later',
  ]);
  await drafts.remove('sample.2.a');
  expect(await db.count('drafts')).toBe(0);
});

test('typing writes a photo once, and a burst of changes as one, across a closed connection', async () => {
  const phone = newPhone(demo.url, {});
  const drafts = draftStore('user');
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  const blob = new Blob(['pixels']);
  await drafts.write('entry', { blob, text: '' });
  phone.closeDatabases();
  await Promise.all(['a', 'ab', 'abc'].map((text) => drafts.write('entry', { blob, text })));

  expect(put.mock.calls.map(([value]) => (value instanceof Blob ? 'photo' : value.text))).toEqual([
    'photo',
    '',
    'abc',
  ]);
  expect((await draftStore('user').read('entry')).text).toBe('abc');
});
