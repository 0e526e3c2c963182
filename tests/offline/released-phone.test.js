import { beforeAll, beforeEach, expect, test } from 'vitest';
import { finishSampling } from '../../src/contract/sampling/sampling';
import { readUnsentWork } from '../../src/formats/unsent-work';
import { openDraft } from '../../src/runtime/draft';
import { draftKey } from '../../src/runtime/draft-kind';
import { CYCLE_DRAFT } from '../../widgets/agronomic-form/draft';
import { OUTLINE_DRAFT, PLAN_DRAFT, WALK_DRAFT } from '../../widgets/area-map/drafts';
import { ENTRY_DRAFT } from '../../widgets/logbook/draft';
import { SAMPLE_DRAFT } from '../../widgets/sampling/draft';
import { finishPayload } from '../../widgets/sampling/payload';
import { BAGS_DRAFT, REGISTRATION_DRAFT } from '../../widgets/sampling/registration/drafts';
import { withKit } from '../../widgets/sync/unsent/fixes';
import { formWith, unusedKit } from '../support/field-work';
import { NETWORK, newPhone } from '../support/phone';
import {
  createReleasedAreas,
  installReleasedStorage,
  RELEASED,
  RELEASED_FILE,
} from '../support/released-phone';
import { useServer } from '../support/server';

const demo = useServer();
const { drafted, queued, refused } = RELEASED.areas;
let sampler, client, phone, tab;

beforeAll(async () => {
  [sampler, client] = [await demo.as('sampler'), await demo.farmId()];
  await createReleasedAreas(sampler, client);
});
beforeEach(async () => {
  phone = newPhone(demo.url, sampler);
  phone.network = NETWORK.down;
  await installReleasedStorage(sampler.user, client);
  tab = phone.openTab();
});

const samplesOf = async ({ _id }) =>
  (await sampler.get(`samples/get-samples-by-area/${_id}`)).samples;

const upload = async (_id, blob) =>
  sampler.post('samples/upload-image', formWith(await blob.arrayBuffer(), { _id }));

async function open(kind, subject) {
  const key = draftKey(kind, subject);
  const stored = await tab.drafts.read(key);
  const { draft, problem } = await openDraft(kind, key, tab.drafts);
  expect([stored, problem], key).toEqual([expect.any(Object), undefined]);
  return { stored, state: draft.state };
}

test('every kind of draft opens whole', async () => {
  for (const [kind, subject] of [
    [SAMPLE_DRAFT, drafted._id],
    [CYCLE_DRAFT, drafted._id],
    [PLAN_DRAFT, drafted._id],
    [OUTLINE_DRAFT, drafted._id],
    [WALK_DRAFT, client],
    [REGISTRATION_DRAFT, client],
    [BAGS_DRAFT, client],
    [ENTRY_DRAFT, `new.${client}`],
  ]) {
    const { stored, state } = await open(kind, subject);
    const upgraded = kind === OUTLINE_DRAFT ? { values: { rings: [stored.values] } } : stored;
    expect(state, kind.name).toMatchObject(upgraded);
  }
});

test('the half-taken sample is finished, with its photos', async () => {
  const { state } = await open(SAMPLE_DRAFT, drafted._id);
  const input = finishPayload({ ...drafted, client }, state, { ...state.details, depth: '20' });
  for (const { id, blob } of [state.points[0].photo, state.label.photo]) await upload(id, blob);
  await sampler.post(finishSampling.path, input);
  expect(await samplesOf(drafted)).toMatchObject([
    {
      notes: 'Half a thought,',
      samplePhotos: [{}],
      subSamples: [{ accuracy: 4, subSamplePhoto: expect.any(String) }, { symptoms: ['crownRot'] }],
    },
  ]);
});

test('the outbox is sent, and its refused sample can be fixed', async () => {
  // The released server had taken the refused sample's photo.
  for (const id of (await tab.outbox.exportItems()).flatMap(({ uploaded }) => uploaded))
    await upload(id, await tab.outbox.photo(id));
  phone.network = NETWORK.good;
  await tab.outbox.sync();
  const [item, ...others] = tab.outbox.state().items;
  expect([item.refusal.reason, others]).toEqual(['kit_invalid', []]);
  await tab.outbox.fix(item.seq, withKit(item, await unusedKit(sampler, client)));
  await tab.outbox.sync();
  expect(await tab.outbox.exportItems()).toEqual([]);

  const sent = [{ status: 'VALIDATED', subSamples: [{ subSamplePhoto: expect.any(String) }] }];
  expect([await samplesOf(queued), await samplesOf(refused)]).toMatchObject([sent, sent]);
  expect((await sampler.get(`soilAreas/${queued._id}`)).soilArea).toMatchObject({
    name: 'Queued and renamed',
    polygon: [{ lat: 21.05222 }, {}, {}, {}],
    targetLocations: [{}],
    cropCycles: [{ crop: { variety: 'Albion' } }],
  });
  const { logBooks } = await sampler.get(`logbook/get-log-books-by/area/${queued._id}/0`);
  expect(logBooks).toMatchObject([{ description: 'Gate left open', photographicEvidence: [{}] }]);
  const search = { organizationId: client, name: 'Drawn' };
  const found = await sampler.post('soilAreas/get-areas-by-client-pwa-filtered', search);
  expect(found.soilAreas).toHaveLength(1);
});

test('the file of unsent work is loaded, with every item and photo', async () => {
  const work = await readUnsentWork(RELEASED_FILE);
  const original = await tab.outbox.exportItems();
  phone.switchOff();
  phone = newPhone(demo.url, sampler);
  phone.network = NETWORK.down;
  tab = phone.openTab();
  for (const item of work.items) await tab.outbox.importItem(item, work.photo);

  const loaded = await tab.outbox.exportItems();
  const brief = ({ path, key, photoIds }) => ({ path, key, photoIds });
  expect(loaded.map(brief)).toEqual(original.map(brief));
  expect(loaded.map(({ input }) => input)).toEqual(work.items.map(({ input }) => input));
  const photos = await Promise.all(
    loaded.flatMap(({ photoIds }) => photoIds).map(tab.outbox.photo),
  );
  expect(photos.map(({ size }) => size > 0)).toEqual([true, true, true]);
});
