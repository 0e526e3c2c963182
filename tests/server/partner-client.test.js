import { expect, test } from 'vitest';
import { createClient, verifyWebhook, WebhookVerificationError } from '../../src/client/partner';
import * as reads from '../../src/client/partner/reads';
import { WEBHOOK_EVENTS } from '../../src/domain/webhooks';
import { abilitiesOpening } from '../../src/server/platform/callers/open-calls';
import { protocolPayload } from '../support/commerce';
import { makeKey } from '../support/embeds';
import { MEASUREMENT, plantedArea, publishedSample } from '../support/field-work';
import { walkIn } from '../support/plates';
import { hoursLater, useServer } from '../support/server';
import { hookUp } from '../support/webhooks';

const demo = useServer();
const clientOf = ({ secret }) => createClient({ url: `${demo.url}/`, apiKey: secret });

async function eventsOf(hook) {
  await hook.heard();
  const { requests } = hook.receiver;
  return requests.map(({ body, headers }) => verifyWebhook(hook.secret, body, headers));
}

test("it reads what each event's ids name", async () => {
  const general = await demo.as('general');
  const hook = await hookUp(general, WEBHOOK_EVENTS);
  const area = await plantedArea(general, await demo.farmId());
  const { _id: sampleId } = await publishedSample(demo, { area });
  await general.post('advice/write', { sampleId, text: 'Lime it' });
  const rows = [{ areaId: area._id, date: '2020-05-01', values: [{ test: 'ph', value: 5 }] }];
  await general.post('results/import-history', { client: area.client, source: 'Old', rows });
  await general.post('advice/write', { areaId: area._id, date: '2020-05-01', text: 'It was sour' });
  const { profit, profitVersion } = await general.post('profit/add', protocolPayload(area));
  await general.post('profit/save-doses', { profitId: profit._id, price: 100, doses: [] });
  await general.post('profit/accept', { profitVersionId: profitVersion._id, profitId: profit._id });

  const edafo = clientOf(hook.key);
  const [finished, , published, advised, onHistory, accepted] = await eventsOf(hook);
  expect(accepted.id).toBe((await hook.log())[0]._id);
  expect((await edafo.sampleOf(finished.data)).sample._id).toBe(sampleId);
  expect((await edafo.resultsOf(published.data)).results_measure.measure).toMatchObject([
    { sample: sampleId, pCTests: { ph: 7.6 } },
  ]);
  expect((await edafo.adviceOf(advised.data)).text).toBe('Lime it');
  expect((await edafo.adviceOf(onHistory.data)).text).toBe('It was sour');
  expect((await edafo.proposalOf(accepted.data)).profitVersion.status).toBe('ACCEPTED');
  await general.post('advice/withdraw', { _id: advised.data.adviceId });
  expect(await edafo.adviceOf(advised.data)).toBeUndefined();

  const [{ headers }, { body }] = hook.receiver.requests;
  expect(() => verifyWebhook(hook.secret, body, headers)).toThrow(WebhookVerificationError);
});

test("a laboratory's key reads a walk-in's result, and no other key does", async () => {
  const lab = await demo.as('lab');
  const hook = await hookUp(lab, ['result.published']);
  const other = await walkIn(lab, ['Elsewhere']);
  const [{ _id: sampleId }] = (await walkIn(lab, ['Yard'])).samples;
  await lab.post('lab/save-measure', { sampleId, ...MEASUREMENT });
  await lab.post('lab/publish', { sampleId, stage: 'measure' });
  const [{ data }] = await eventsOf(hook);

  const edafo = clientOf(hook.key);
  const { results_measure, url } = await edafo.resultsOf(data);
  expect(results_measure.measure).toMatchObject([{ sample: sampleId }]);
  expect((await fetch(url)).status).toBe(200);
  expect((await edafo.sampleOf(data)).sample._id).toBe(sampleId);
  const notFound = { reason: 'not_found' };
  await expect(edafo.within({ folio: data.folio }).getResults(other)).rejects.toMatchObject(
    notFound,
  );
  const distributor = clientOf(await makeKey(await demo.as('general')));
  await expect(distributor.resultsOf(data)).rejects.toMatchObject(notFound);
});

test('a reader renews its token, and says so when its key is revoked', async () => {
  const general = await demo.as('general');
  const [key, clientId] = [await makeKey(general), await demo.farmId()];
  const reader = clientOf(key).within({ clientId });
  const { rows } = await reader.listReadings({});
  expect(rows.length).toBeGreaterThan(0);
  expect((await hoursLater(demo, 1, () => reader.listReadings({}))).rows).toEqual(rows);
  await expect(reader.getResults({})).rejects.toMatchObject({ fields: [{ path: 'folio' }] });

  await general.post('embed/revoke-key', { _id: key.id });
  await expect(reader.listReadings({})).rejects.toMatchObject({ reason: 'token_revoked' });
  const trading = clientOf(key).token({ scope: { clientId } });
  await expect(trading).rejects.toMatchObject({ reason: 'invalid_key', isFinal: true });
});

test('a read-only token can make every call of a reader', () => {
  for (const name of Object.keys(reads))
    expect(abilitiesOpening(name).join(), name).toContain(':read');
});

test('every call and event of the OpenAPI document has a page in the reference', async () => {
  const { paths, webhooks } = await demo.anonymous.get('openapi.json');
  expect(Object.keys(webhooks)).toEqual([...WEBHOOK_EVENTS, 'webhook.test']);
  const textAt = async (path) => (await fetch(demo.url + path)).text();
  const index = await textAt('/api/reference');
  for (const methods of Object.values({ ...paths, ...webhooks })) {
    for (const { operationId } of Object.values(methods)) {
      expect(index).toContain(`"/api/reference/${operationId}"`);
      const page = await textAt(`/api/reference/${operationId}`);
      expect(page, operationId).toContain('<h2>Answer 2');
      expect(page, operationId).not.toMatch(/\[object |undefined|<script|="http/);
    }
  }
  expect(await demo.anonymous.refusal('reference/nothing')).toBe('404 no_such_call');
});
