import { beforeAll, expect, test } from 'vitest';
import { embedKeys, embedTokens, publicLinks } from '../../src/server/platform/db/schema';
import { apiClient } from '../support/api';
import { COMPANY } from '../support/commerce';
import { makeKey, PARTNER } from '../support/embeds';
import { createWorld } from '../support/examples';
import { CYCLE, SQUARE, uploadPhoto } from '../support/field-work';
import { hoursLater, useServer } from '../support/server';

const demo = useServer();
let world, general, owner, areaId, folio, results;

const from = async (api, origin, path = results) => {
  const { status, body } = await api.request('GET', path, undefined, { origin });
  return status === 200 ? 'ok' : body.reason;
};

beforeAll(async () => {
  world = await createWorld(demo);
  [general, owner] = [await demo.as('general'), await demo.as('owner')];
  areaId = await world.id('area');
  folio = (await world.the('published')).folioAnalysis;
  results = `strain/get-results-v2/${folio}`;
  await world.the('entry');
});

test('a key is read-only by default, and its token lasts ten minutes', async () => {
  const key = await makeKey(general, { origins: ['HTTPS://Intranet.example/results?a=1'] });
  expect(key.key).toMatchObject({ origins: [PARTNER], ending: key.secret.slice(-4), isOwn: true });
  const embed = await key.trade({ folio });
  expect(embed.abilities).toEqual(['samples:read', 'results:read']);
  expect(await hoursLater(demo, 9 / 60, () => from(embed, PARTNER))).toBe('ok');
  expect(await hoursLater(demo, 11 / 60, () => embed.refusal(results))).toBe('401 token_expired');
  const wish = { scope: { areaId }, abilities: ['fieldwork:write'] };
  expect(await key.server.refusal('embed/token', wish)).toBe('400 invalid_input');
});

test('only hashes are stored', async () => {
  const key = await makeKey(general);
  const { token } = await key.trade({ folio });
  const link = await owner.post('public-links/create', { areaId });
  const tables = [embedKeys, embedTokens, publicLinks];
  const rows = await Promise.all(
    tables.map((table) => demo.services.database.select().from(table)),
  );
  for (const secret of [key.secret, token, link.token])
    expect(JSON.stringify(rows)).not.toContain(secret.slice(-20));
});

test('a key works only on a server, and only for a token', async () => {
  const { server } = await makeKey(general);
  const inBrowser = await server.request(
    'POST',
    'embed/token',
    { scope: { folio } },
    { origin: PARTNER },
  );
  expect(inBrowser.body.reason).toBe('key_misused');
  expect(await server.refusal(results)).toBe('403 key_misused');
  for (const api of [demo.anonymous, general, apiClient(demo.url, 'edafo_key_unknown')])
    expect(await api.refusal('embed/token', { scope: { folio } })).toBe('401 invalid_key');
  for (const scope of [{}, { folio, areaId }])
    expect(await server.refusal('embed/token', { scope })).toBe('400 invalid_input');
});

test('a token answers only the origins that it and its key still list', async () => {
  const second = 'https://portal.example:8443';
  const key = await makeKey(general, { origins: [PARTNER, second] });
  const [both, one] = [
    await key.trade({ folio }),
    await key.trade({ folio }, { origins: [second] }),
  ];
  expect(await from(both, PARTNER)).toBe('ok');
  for (const origin of ['null', 'http://intranet.example', `${PARTNER}.other.example`])
    expect(await from(both, origin)).toBe('origin_not_allowed');
  expect(await from(one, PARTNER)).toBe('origin_not_allowed');
  const stranger = { scope: { folio }, origins: ['https://other.example'] };
  expect(await key.server.refusal('embed/token', stranger)).toBe('403 origin_not_allowed');

  await general.post('embed/update-key', { _id: key.id, name: 'Intranet', origins: [PARTNER] });
  expect([await from(both, second), await from(one, second)]).toEqual(
    Array(2).fill('origin_not_allowed'),
  );
  for (const origin of ['*', 'https://*.example', 'ftp://files.example', 'intranet.example'])
    expect(await general.refusal('embed/create-key', { name: 'A', origins: [origin] })).toBe(
      '400 invalid_input',
    );
});

test('revoking a key ends its tokens and their PDF links at once', async () => {
  const key = await makeKey(general);
  const embed = await key.trade({ folio });
  const { url } = await embed.get(results);
  expect((await fetch(url)).headers.get('content-type')).toBe('application/pdf');
  await general.post('embed/revoke-key', { _id: key.id });
  expect(await embed.refusal(results)).toBe('401 token_revoked');
  expect((await fetch(url)).status).toBe(403);
  expect(await key.server.refusal('embed/token', { scope: { folio } })).toBe('401 invalid_key');
});

test('an embed never gets more than its owner has', async () => {
  const [lab, neighbour] = [await demo.as('lab'), await demo.as('neighbour')];
  const wish = { name: 'Site', origins: [PARTNER], abilities: ['logbook:read'] };
  expect(await lab.refusal('embed/create-key', wish)).toBe('400 invalid_input');
  expect(await (await demo.as('seller')).refusal('embed/create-key', wish)).toBe('403 forbidden');

  const { server } = await makeKey(neighbour);
  const scopes = [
    { folio },
    { areaId },
    { clientId: world.client },
    { distributorId: world.distributor },
  ];
  for (const scope of scopes)
    expect(await server.refusal('embed/token', { scope })).toBe('404 not_found');

  const wide = await (await makeKey(owner)).trade({ distributorId: world.distributor });
  const { clients } = await general.post('user/get-clients', {});
  const other = clients.find(({ _id }) => _id !== world.client)._id;
  expect(await wide.refusal('soilAreas/get-areas-by-client', { organizationId: other })).toBe(
    '404 not_found',
  );
});

test("a farm's keys are its own, even to its distributor", async () => {
  const { id } = await makeKey(owner);
  expect((await general.get('embed/keys')).keys.map(({ _id }) => _id)).not.toContain(id);
  expect(await general.refusal('embed/revoke-key', { _id: id })).toBe('404 not_found');
  const admin = await demo.as('admin');
  expect(await admin.refusal('embed/preview', { keyId: id, scope: { folio } })).toBe(
    '403 forbidden',
  );
  expect((await admin.post('embed/revoke-key', { _id: id })).key.revokedAt).not.toBeNull();
});

test("a laboratory's embed shows a farm's published results and no drafts", async () => {
  const key = await makeKey(await demo.as('lab'));
  const draft = await world.make.measured();
  const embed = await key.trade({ clientId: world.client });
  const profile = await embed.get(`soilAreas/profile/${areaId}`);
  expect(profile.measurements.map(({ sample }) => sample)).toEqual([await world.id('published')]);
  expect(profile.samples.map(({ _id }) => _id)).toContain(draft._id);
  expect(profile.applications).toEqual([]);
});

test("an area's token writes in that area alone, with its own uploads", async () => {
  const abilities = ['fieldwork:write', 'logbook:write'];
  const key = await makeKey(general, { abilities });
  const embed = await key.trade({ areaId }, { abilities });
  const { client } = world;
  await embed.post('crops/update-crop-cycle', { ...CYCLE, area: areaId });
  expect(await embed.refusal('soilAreas/create-area', { client, name: 'B', polygon: SQUARE })).toBe(
    '403 out_of_scope',
  );

  const entry = (img) => ({
    subject: 'Problem detected',
    description: 'Wilt',
    client,
    photographicEvidence: [{ img }],
  });
  const path = 'logbook/create-loogbook-client';
  const own = entry(await uploadPhoto(embed));
  expect(await embed.refusal(path, own)).toBe('404 not_found');
  expect(
    await embed.refusal(path, { ...entry(await uploadPhoto(general)), soilArea: areaId }),
  ).toBe('404 not_found');

  // A resend after the token was renewed is still the same write.
  const once = [path, { ...own, soilArea: areaId }, { 'idempotency-key': 'one entry' }];
  const { logBook } = await embed.post(...once);
  expect((await (await key.trade({ areaId }, { abilities })).post(...once)).logBook._id).toBe(
    logBook._id,
  );
});

test('an embed shows why changes were asked for', async () => {
  const protocol = await world.make.protocol();
  await general.post('profit/present', protocol);
  await owner.post('profit/ask-changes', { ...protocol, reason: 'Too dear' });
  const embed = await (await makeKey(general)).trade({ clientId: world.client });
  const detail = await embed.post('profit/profit-versions-detail-by-id', {
    profitId: protocol.profitVersionId,
  });
  expect(detail.changeRequest).toBe('Too dear');
});

test("an embed learns its limits and nothing of its key's owner", async () => {
  const { user } = await (await (await makeKey(general)).trade({ areaId })).get('user/me');
  expect(user).toMatchObject({ name: '', email: '', phone: '', embed: { scope: 'area', areaId } });
});

test('a public link shows one profile, without the logbook, until it is revoked', async () => {
  const { link, token, url } = await owner.post('public-links/create', { areaId });
  expect(url).toBe(`${demo.url}/shared#${token}`);
  const visitor = apiClient(demo.url, token);
  const path = `soilAreas/profile/${areaId}`;
  const [shown, own] = [await visitor.get(path), await owner.get(path)];
  expect(own.applications).not.toEqual([]);
  expect(shown).toEqual({ ...own, applications: [], urlPdf: expect.any(String) });
  expect(shown.urlPdf).not.toContain(owner.user.userId);
  expect(await from(visitor, 'https://anywhere.example', path)).toBe('ok');
  expect(await visitor.refusal(results)).toBe('403 out_of_scope');
  expect(await (await demo.as('worker')).refusal('public-links/create', { areaId })).toBe(
    '403 forbidden',
  );

  await owner.post('public-links/revoke', link);
  expect(await visitor.refusal(path)).toBe('401 token_revoked');
  expect((await fetch(shown.urlPdf)).ok).toBe(false);
  expect((await owner.post('public-links/list', { areaId })).links).not.toContainEqual(link);
});

test('only a token with clients:invite gives a contact an account', async () => {
  const [general, admin] = [await demo.as('general'), await demo.as('admin')];
  const scope = { distributorId: general.user.distributionOrganizationId };
  const accounts = async () => (await admin.post('admin/users', { search: 'outsider' })).users;
  const key = await makeKey(general, { abilities: ['clients:invite'] });
  const writer = await key.trade(scope, { abilities: ['clients:write'] });
  const company = { ...COMPANY, email: 'outsider@demo.example' };

  const { client, invited } = await writer.post('prospect/create-farm', company);
  const { prospect } = await writer.post('prospect/create-prospect', company);
  await writer.post('prospect/make-client', { prospectId: prospect._id });
  const clients = [{ companyName: 'Imported', email: company.email }];
  await writer.post('prospect/import', { kind: 'client', invite: true, clients });
  const pending = (await general.post('prospect/create-farm', COMPANY)).client;
  await writer.post('prospect/update-client', { ...company, _id: pending._id });
  const contact = { clientId: client._id };
  expect(await writer.refusal('prospect/invite-contact', contact)).toBe('403 out_of_scope');
  expect([invited, await accounts()]).toEqual([false, []]);

  const inviter = await key.trade(scope, { abilities: ['clients:invite'] });
  await inviter.post('prospect/invite-contact', contact);
  expect(await accounts()).toMatchObject([{ role: 'ORG_USER_ADMIN' }]);
});

test("a photo's link ends when its key is narrowed or revoked", async () => {
  const [owner, clientId] = [await demo.as('owner'), await demo.farmId()];
  const key = await makeKey(owner);
  const embed = await key.trade({ clientId });
  const { folios } = await embed.post('samples/get-analysis-by-client', { client: clientId });
  const { folio } = folios.find(({ status }) => status === 'VALUATED');
  const photosIn = (reply) => JSON.stringify(reply).match(/http[^"]*\/files\/[^"]*/g);
  const ofResult = photosIn(await embed.get(`strain/get-results-v2/${folio}`));
  const ofLog = photosIn(await embed.post('logbook/get-log-books-by-clieht', { client: clientId }));
  const statuses = async (links) => [
    ...new Set(await Promise.all(links.map(async (link) => (await fetch(link)).status))),
  ];
  expect(await statuses([...ofResult, ...ofLog])).toEqual([200]);

  await owner.post('embed/update-key', { ...key.key, abilities: ['results:read'] });
  expect([await statuses(ofResult), await statuses(ofLog)]).toEqual([[200], [404]]);
  await owner.post('embed/revoke-key', key.key);
  expect(await statuses(ofResult)).toEqual([403]);
});
