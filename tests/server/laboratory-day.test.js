import { beforeAll, describe, expect, test } from 'vitest';
import { announceAbandoned } from '../../src/server/laboratory/announcing';
import {
  formWith,
  MEASUREMENT,
  publishedSample,
  receivedSample,
  uploadPhoto,
} from '../support/field-work';
import { resultOf } from '../support/lab-work';
import { useMailbox } from '../support/mailbox';
import { fetchPdfPages, pdfPages } from '../support/pdf';
import { walkIn } from '../support/plates';
import { hoursLater, useServer } from '../support/server';
import { anotherTenant } from '../support/tenancy';

const mailbox = useMailbox();
const demo = useServer(mailbox.settings);
let lab, technician, owner;
beforeAll(async () => {
  [lab, technician, owner] = await Promise.all(['lab', 'technician', 'owner'].map(demo.as));
});

const ph = ({ _id }, value = 6.5) => ({
  sampleId: _id,
  readings: [{ test: 'ph', method: 'water', value }],
});
const enter = (api, ...samples) => api.post('lab/save-batch', { samples });
const publish = (...samples) => lab.post('lab/publish-batch', { samples });
const reportOf = async (folio) =>
  fetchPdfPages((await lab.get(`strain/get-results-v2/${folio}`)).url);

async function withSettings(changes, work) {
  const { limits, needsSecondPerson, promisedDays } = await lab.get('lab/settings');
  const usual = { limits, needsSecondPerson, promisedDays, packages: [] };
  await lab.post('lab/save-settings', { ...usual, ...changes });
  await work().finally(() => lab.post('lab/save-settings', usual));
}

describe('a batch', () => {
  test('publishes what it can, once, and tells the owner once', async () => {
    const kinds = ['INITIAL', 'INITIAL', 'MONITORING', 'INITIAL', 'INITIAL'];
    const samples = [];
    for (const tracingStatus of kinds) samples.push(await receivedSample(demo, { tracingStatus }));
    await enter(technician, ...samples.slice(0, 4).map((sample) => ph(sample)));
    await enter(technician, ph(samples[3], 7));
    await owner.post('notifications/read');

    const asked = samples.map(({ _id }) => ({ sampleId: _id, saves: 1 }));
    const replies = await Promise.all([publish(...asked), publish(...asked)]);
    const [first, second] = replies.sort((a, b) => b.published.length - a.published.length);
    expect([first.published, second.published]).toEqual([
      samples.slice(0, 3).map(({ _id }) => _id),
      [],
    ]);
    expect(first.held.map(({ reason }) => reason).sort()).toEqual([
      'edit_conflict',
      'wrong_status',
    ]);
    const { notifications } = await owner.post('notifications/list');
    expect(notifications.filter(({ read }) => !read)).toMatchObject([
      { count: 3, otherFolios: [expect.any(String)] },
    ]);
    expect((await resultOf(owner, samples[2])).measure.readings).toMatchObject([
      { value: 6.5, level: 'medium' },
    ]);
  });

  async function drafted(...kinds) {
    const samples = [];
    for (const tracingStatus of kinds) samples.push(await receivedSample(demo, { tracingStatus }));
    await enter(technician, ...samples.map((sample) => ph(sample)));
    await owner.post('notifications/read');
    return samples;
  }
  const publishPart = ({ _id }, headers) =>
    lab.post('lab/publish-batch', { samples: [{ sampleId: _id }], hasMore: true }, headers);
  const unread = async () =>
    (await owner.post('notifications/list')).notifications.filter(({ read }) => !read);

  test('in several calls tells the owner once, after the last', async () => {
    const samples = await drafted('INITIAL', 'MONITORING', 'INITIAL');
    // A slow batch: its first part is minutes old when the last but one arrives.
    await hoursLater(demo, -0.1, () => publishPart(samples[0]));
    for (const sample of samples.slice(1)) await publishPart(sample);
    expect((await resultOf(owner, samples[0])).measure.readings).toMatchObject([{ value: 6.5 }]);
    await announceAbandoned(demo.services);
    await (await demo.as('admin')).post('lab/publish-batch', { samples: [] });
    expect(await unread()).toEqual([]);

    await Promise.all([publish(), publish()]);
    await hoursLater(demo, 1, () => announceAbandoned(demo.services));
    expect(await unread()).toMatchObject([{ count: 3, otherFolios: [expect.any(String)] }]);
  });

  test('whose last call never comes is announced all the same, once', async () => {
    const [sent, unsent] = await drafted('INITIAL', 'INITIAL');
    const key = { 'idempotency-key': crypto.randomUUID() };
    expect(await publishPart(sent, key)).toEqual(await publishPart(sent, key));
    const sweep = () => announceAbandoned(demo.services);
    await hoursLater(demo, 0.05, () => Promise.all([sweep(), sweep()]));
    await publish();
    expect(await unread()).toMatchObject([{ kind: 'published', count: 1, sampleId: sent._id }]);
    expect((await lab.get(`lab/batch?folio=${unsent.folioAnalysis}`)).rows).toContainEqual(
      expect.objectContaining({ sampleId: unsent._id }),
    );
  });

  test('shows its exceptions first', async () => {
    const { tests } = await lab.get('lab/catalogue');
    const testIds = tests.filter(({ test }) => test === 'ph').map(({ _id }) => _id);
    const { folio, samples } = await walkIn(technician, ['Fine', 'Odd', 'Partial'], { testIds });
    const partial = { sampleId: samples[2]._id, readings: [{ test: 'p', value: '<2' }] };
    await enter(technician, ph(samples[0]), ph(samples[1], 1.6), partial);
    const { rows, columns } = await lab.get(`lab/batch?folio=${folio}`);
    const doubtsOf = ({ doubts }) =>
      doubts.map(({ kind, column }) => `${columns[column].test} ${kind}`);
    expect(rows.map((row) => [row.name, row.cells.join(''), ...doubtsOf(row)])).toEqual([
      ['Odd', '1.6', 'ph implausible'],
      ['Partial', '<2', 'ph missing'],
      ['Fine', '6.5'],
    ]);

    const earlier = await publishedSample(demo);
    const later = await receivedSample(demo, {
      area: { ...earlier.soilArea, client: earlier.client._id },
    });
    await lab.post('lab/save-measure', {
      ...MEASUREMENT,
      sampleId: later._id,
      pCTests: { ph: 5.9 },
    });
    const batch = await lab.get(`lab/batch?day=${new Date().toISOString().slice(0, 10)}`);
    expect(batch.rows.find(({ sampleId }) => sampleId === later._id).doubts).toMatchObject([
      { kind: 'large_change', before: '7.6' },
    ]);
  });

  test('is saved whole or not at all', async () => {
    const { folio, samples } = await walkIn(technician, ['A', 'B']);
    await enter(lab, ph(samples[1]));
    const stale = samples.map((sample) => ({ ...ph(sample, 5), saves: 0 }));
    expect(await technician.refusal('lab/save-batch', { samples: stale })).toBe(
      '409 edit_conflict',
    );
    expect(
      (await lab.get(`lab/batch?folio=${folio}`)).rows.map(({ cells }) => cells.join('')),
    ).toEqual(['6.5', '']);
  });

  test('can need a second person, who may save it unchanged', async () => {
    const [theirs, own] = (await walkIn(technician, ['A', 'B'])).samples;
    await enter(technician, ph(theirs), ph(own));
    await lab.post('lab/save-readings', ph(theirs));
    await lab.post('lab/save-readings', ph(own, 6.6));
    await enter(technician, ph(own, 6.7));
    await withSettings({ needsSecondPerson: true }, async () => {
      expect(await publish({ sampleId: theirs._id }, { sampleId: own._id })).toEqual({
        published: [theirs._id],
        held: [{ sampleId: own._id, reason: 'own_entry' }],
      });
    });
  });
});

test('a report keeps the name of whoever published it', async () => {
  const { folio, samples } = await walkIn(technician, ['East']);
  await lab.post('lab/save-letterhead', { name: 'No Signatory Ltd' });
  await enter(technician, ph(samples[0]));
  await publish({ sampleId: samples[0]._id });
  await lab.post('user/update-user', { ...lab.user, name: 'Successor' });
  const [page] = await reportOf(folio);
  expect(page).toMatch(new RegExp(`Authorised by\\s+${lab.user.name} ${lab.user.lastName}`));
});

test('a report keeps its letterhead, and a correction is its next revision', async () => {
  const { folio, samples } = await walkIn(technician, ['North', 'South']);
  const letterhead = {
    name: 'Suelos SA',
    accreditation: 'ISO 17025, no. 12',
    signatory: 'Head chemist',
  };
  expect(await lab.refusal('samples/upload-image', formWith('no image'))).toBe('400 not_an_image');
  await lab.post('lab/save-letterhead', { ...letterhead, logo: await uploadPhoto(lab) });
  await enter(technician, ph(samples[0]));
  await publish({ sampleId: samples[0]._id });
  const renamed = { name: 'New Name Ltd' };
  expect((await fetchPdfPages((await lab.post('lab/preview-letterhead', renamed)).url))[0]).toMatch(
    /New Name Ltd.*Specimen/,
  );
  await lab.post('lab/save-letterhead', renamed);

  const pages = await reportOf(folio);
  expect(pages).toHaveLength(1);
  for (const text of [
    ...Object.values(letterhead),
    `Report ${folio}, revision 1`,
    'Methods',
    'Page 1 of 1',
  ])
    expect(pages[0]).toContain(text);

  await lab.post('lab/correct', { sampleId: samples[0]._id, stage: 'measure', reason: 'A slip' });
  await publish({ sampleId: samples[0]._id });
  expect((await reportOf(folio))[0]).toMatch(/New Name Ltd.*revision 2/);
  const [{ asOf }] = (await lab.get(`strain/get-results-v2/${folio}`)).replaced;
  expect((await reportOf(`${folio}?asOf=${asOf}`))[0]).toMatch(/Suelos SA.*revision 1/);
});

describe('a walk-in customer', () => {
  test('is one laboratory’s alone, and gets labels with their names', async () => {
    const { folio, samples } = await walkIn(technician, ['Back yard'], { name: 'Only Ours' });
    const rival = await (await anotherTenant(demo)).as('lab');
    for (const api of [rival, await demo.as('general'), owner])
      expect(await api.refusal(`strain/get-results-v2/${folio}`)).toBe('404 not_found');
    expect((await rival.get('lab/customers')).customers).toEqual([]);
    const { clients } = await (
      await demo.as('admin')
    ).post('user/get-clients', { page: 0, search: 'Only Ours' });
    expect(clients).toEqual([]);
    const { url } = await technician.post('kits/labels', { codes: [samples[0].kit] });
    expect((await fetchPdfPages(url))[0]).toContain('Back yard');
  });

  test('is mailed the report, and a link that can be revoked', async () => {
    const { folio, samples } = await walkIn(technician, ['Orchard', 'Unpublished'], {
      email: 'walk@demo.example',
    });
    await enter(technician, ph(samples[0]), ph(samples[1], 4.44));
    expect(await technician.refusal('lab/share-report', { folio })).toBe('409 wrong_status');
    await publish({ sampleId: samples[0]._id });
    const { link } = await technician.post('lab/share-report', { folio, mail: 'pdf' });
    const mail = await mailbox.next('walk@demo.example');
    expect((await pdfPages(mail.attachments[0].content))[0]).toContain('Orchard');

    const token = new URL(mail.url).hash.slice(1);
    const { url } = await demo.anonymous.post('reports/open', { token });
    const text = (await fetchPdfPages(url)).join();
    expect([text.includes('6.5'), text.includes('4.44')]).toEqual([true, false]);
    await technician.post('lab/revoke-report-link', { linkId: link._id });
    expect(await demo.anonymous.refusal('reports/open', { token })).toBe('403 link_expired');
    expect((await fetch(url)).status).toBe(403);
  });

  test('is the only kind of client whose report a laboratory may share', async () => {
    const { folioAnalysis: folio } = await publishedSample(demo);
    expect(await lab.refusal('lab/share-report', { folio })).toBe('404 not_found');
  });
});

test('a sample is late after its package’s time, or else the laboratory’s', async () => {
  const [offered] = (await (await demo.as('sampler')).get('package/get-by-distributor')).packages;
  const packaged = await receivedSample(demo, { packageEDAFO: offered._id });
  const [plain] = (await walkIn(technician, ['Plain'])).samples;
  const lateAfter = (hours) =>
    hoursLater(demo, hours, async () => {
      const ids = (await lab.get('lab/turnaround')).late.map(({ sampleId }) => sampleId);
      return [packaged, plain].map(({ _id }) => ids.includes(_id));
    });
  await withSettings(
    { promisedDays: 4, packages: [{ packageId: offered._id, promisedDays: 2 }] },
    async () => {
      expect([await lateAfter(47), await lateAfter(49), await lateAfter(97)]).toEqual([
        [false, false],
        [true, false],
        [true, true],
      ]);
    },
  );
});

test('the queue is searched at every stage, and a rejected kit says so', async () => {
  const { samples } = await walkIn(technician, ['A', 'B', 'C'], { name: 'Searched' });
  await lab.post('lab/reject', { sampleId: samples[1]._id, reason: 'Wet' });
  expect((await lab.post('lab/queue', { search: 'searched' })).samples).toHaveLength(3);
  expect(await lab.refusal('lab/receive', { code: samples[1].kit })).toBe('409 wrong_status');
  expect((await lab.get(`lab/worksheet/${samples[0]._id}`)).nextSampleId).toBe(samples[2]._id);
});
