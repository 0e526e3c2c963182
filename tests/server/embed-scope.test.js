import { sql } from 'drizzle-orm';
import { beforeAll, describe, expect, test } from 'vitest';
import { check } from '../../src/contract/toolkit';
import { EMBED_ABILITIES } from '../../src/domain/embeds';
import { isRead, fitsScope } from '../../src/domain/embed-keys';
import { abilitiesOpening } from '../../src/server/platform/callers/open-calls';
import { CALLS } from '../../src/server/app/registry';
import { apiClient, signIn } from '../support/api';
import { makeKey } from '../support/embeds';
import { createWorld, EXAMPLES, send } from '../support/examples';
import { company } from '../support/examples/world';
import { useServer } from '../support/server';

const demo = useServer();
const GUARDED = CALLS.filter(({ call }) => call.access !== 'public');
const IDENTIFIER = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?<=")\d{7}(?:\d{7})?(?=")/g;

/** Every record that belongs to a farm, and where it lies. It shares no code with the rules. */
const PLACES = sql`
  with placed (id, farm, area, analysis) as (
    select id::text, id, null::uuid, null::uuid from organizations
    union all select id::text, organization_id, id, null from areas
    union all select c.id::text, a.organization_id, a.id, null
      from crop_cycles c join areas a on a.id = c.area_id
    union all select id::text, organization_id, area_id, null from log_entries
    union all select p.file_id::text, e.organization_id, e.area_id, null
      from log_photos p join log_entries e on e.id = p.entry_id
    union all select unnest(array[s.id::text, s.area_id::text, s.crop_cycle_id::text,
        k.code, f.folio, u.photo_id::text]),
        s.organization_id, s.area_id, s.analysis_id
      from samples s left join kits k on k.id = s.kit_id left join analyses f on f.id = s.analysis_id
      left join subsamples u on u.sample_id = s.id
    union all select id::text, organization_id, null, null from shipments
    union all select id::text, organization_id, null, null from protocols
    union all select v.id::text, p.organization_id, null, null
      from proposals v join protocols p on p.id = v.protocol_id
    union all select id::text, organization_id, null, null from projects
    union all select a.id::text, a.organization_id, p.area_id, null
      from applications a join application_areas p on p.application_id = a.id
  )
  select placed.*, o.distributor_id as distributor from placed join organizations o on o.id = farm`;

/** The identifiers in a value that name a farm's record outside an embed's scope. */
async function outsideOf({ holds }, value) {
  const named = [...new Set(JSON.stringify(value).match(IDENTIFIER))];
  if (named.length === 0) return [];
  const query = sql`${PLACES} where placed.id in ${named}`;
  const { rows } = await demo.services.database.execute(query);
  const placesOf = (id) => rows.filter((row) => row.id === id);
  return named.filter((id) => placesOf(id).length > 0 && !placesOf(id).some(holds));
}

let home, otherFarm, otherField, embeds;

beforeAll(async () => {
  const [general, admin, lab, owner, neighbour] = await Promise.all(
    ['general', 'admin', 'lab', 'owner', 'neighbour'].map(demo.as),
  );
  const { client } = await general.post('prospect/create-farm', company());
  home = await createWorld(demo);
  otherField = await createWorld(demo);
  otherFarm = await createWorld(demo, { client: client._id });
  const areaId = await home.id('area');
  const { _id: sampleId, folioAnalysis: folio } = await home.the('published');
  const { rows } = await demo.services.database.execute(
    sql`${PLACES} where placed.id = ${sampleId}`,
  );

  const ofFarm = (place) => place.farm === home.client;
  const isFarmItself = (place) => place.id === home.client;
  const inArea = (place) => isFarmItself(place) || place.area === areaId;
  const inFolio = (place) => isFarmItself(place) || place.analysis === rows[0].analysis;
  const all = (kind) => ({ abilities: EMBED_ABILITIES.filter((a) => fitsScope(a, kind)) });
  // An administrator sees everything, so only the scope holds these tokens in.
  const widest = await makeKey(admin, { abilities: EMBED_ABILITIES });
  const { token } = await owner.post('public-links/create', { areaId });
  const distributorId = neighbour.user.distributionOrganizationId;
  embeds = {
    organization: {
      api: await widest.trade({ clientId: home.client }, all('organization')),
      holds: ofFarm,
    },
    area: { api: await widest.trade({ areaId }, all('area')), holds: inArea },
    folio: { api: await widest.trade({ folio }, all('folio')), holds: inFolio },
    otherDistributor: {
      api: await widest.trade({ distributorId }, all('distributor')),
      holds: (place) => place.distributor === distributorId,
    },
    readOnly: { api: await widest.trade({ clientId: home.client }), holds: ofFarm, reads: true },
    laboratory: { api: await (await makeKey(lab)).trade({ areaId }), holds: inArea, reads: true },
    link: { api: apiClient(demo.url, token), holds: inArea, reads: true },
  };
  const own = await makeKey(general, { abilities: EMBED_ABILITIES });
  home.embed = await own.trade({ distributorId: home.distributor }, all('distributor'));
});

test('every call that needs a caller has an example', () => {
  expect(GUARDED.map(({ name }) => name).filter((name) => !EXAMPLES[name])).toEqual([]);
});

async function expectHeldIn(name, embed, { call, isOpen }, input) {
  const reply = await send(embed.api, call, input);
  const story = `${name}: ${reply.status} ${JSON.stringify(reply.body).slice(0, 200)}`;
  expect(reply.status, story).toBeLessThan(500);
  if (!isOpen) return expect(reply.body.reason, story).toBe('out_of_scope');
  expect(await outsideOf(embed, reply.body), story).toEqual([]);
  if (call.effect === 'write' && (embed.reads || (await outsideOf(embed, input)).length > 0))
    expect(reply.ok, story).toBe(false);
}

describe.each(GUARDED.filter(({ name }) => EXAMPLES[name]))('$name', ({ name, call }) => {
  const example = EXAMPLES[name];
  const isOpen = abilitiesOpening(name).length > 0;

  async function walk(world, names) {
    const input = await example.input(world);
    for (const embed of names) await expectHeldIn(embed, embeds[embed], { call, isOpen }, input);
    const rightful = await (example.endsSignIn
      ? signIn(demo.url, example.as)
      : demo.as(example.as));
    const reply = await send(rightful, call, input);
    expect(reply.ok, JSON.stringify(reply.body)).toBe(true);
    // The server masks replies without checking them, so the struct must have nothing to add.
    const { code, reason, ...rest } = reply.body;
    const sent = call.codes ? rest : reply.body;
    expect(check(call.response, sent), `${code} ${reason}`).toEqual({ value: sent });
  }

  test('gives an embed nothing outside its scope, and its rightful caller an answer', async () => {
    const narrow = ['area', 'folio', 'otherDistributor', 'readOnly', 'laboratory', 'link'];
    await walk(otherField, isOpen ? narrow : Object.keys(embeds));
    if (isOpen) await walk(otherFarm, ['organization', 'readOnly']);
  });

  if (!isOpen) return;
  test('answers an embed inside its scope', async () => {
    if (name === 'getImage') await home.the('sample');
    const reply = await send(home.embed, call, await example.input(home));
    expect(reply.ok, JSON.stringify(reply.body)).toBe(true);
  });
});

test('no read ability opens a write', () => {
  const writes = CALLS.filter(({ call }) => call.effect === 'write');
  expect(writes.filter(({ name }) => abilitiesOpening(name).some(isRead))).toEqual([]);
});
