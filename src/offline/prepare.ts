import type { Pack, Packs } from '../client/persistence';
import { listAreasForMap, MAP_PAGE_SIZE } from '../contract/farms/areas';
import { listAssignedAreas } from '../contract/farms/assignments';
import { getClient } from '../contract/farms/clients';
import { getInstallation } from '../contract/operations/installation';
import { PAGE_SIZE, type Call, type InputOf, type ReplyOf } from '../contract/toolkit';
import {
  KIT_PAGE_SIZE,
  listClientPackages,
  listDistributorPackages,
  listKitCodes,
} from '../contract/sampling/kits';
import { listClientLog } from '../contract/farms/logbook';
import { checkNoAdvisor } from '../contract/sampling/registration';
import { listSamples } from '../contract/sampling/samples';
import { DIVIDED_PAGE_SIZE, listDividedAreas } from '../contract/sampling/visits';
import { can } from '../domain/abilities';
import type { Device } from './device';
import { keepImagery } from './imagery';
import { kitsKey } from './cache-keys';
import { createReplySaver } from './save-reply';

/** Of samples, of planned rounds and of logbook entries: the field needs the recent ones. */
const RECENT_PAGES = 10;
const KIT_PAGES = 200;

async function allPages<Item>(
  fetchPage: (page: number) => Promise<Item[]>,
  size: number,
  limit = Infinity,
): Promise<Item[]> {
  const items: Item[] = [];
  for (let page = 0; page < limit && items.length === page * size; page++)
    items.push(...(await fetchPage(page)));
  return items;
}

/** Fetches and keeps all that a day's work for one client needs. If it fails, what was here stays. */
export async function prepare(
  device: Device,
  ...[client, onProgress]: Parameters<Packs['prepare']>
): Promise<Pack> {
  const { direct, copies, withDatabase } = device;
  const { userId, role, commercialOrganizationId: ownFarm } = device.account();
  const saveReply = createReplySaver(device);
  const startedAt = Date.now();
  let bytes = 0;

  async function keep<C extends Call>(call: C, input: InputOf<C> & object): Promise<ReplyOf<C>> {
    const askedAt = Date.now();
    const reply = await direct.call(call, input);
    await saveReply(call, input, reply, askedAt);
    bytes += JSON.stringify(reply).length;
    return reply;
  }

  onProgress?.('areas', 0);
  const { companyName: name } = (await keep(getClient, { clientId: client })).client;
  const { map } = await keep(getInstallation, {});
  const areas = await allPages(
    async (page) =>
      (await keep(listAreasForMap, { organizationId: client, page, withHistory: true })).soilAreas,
    MAP_PAGE_SIZE,
  );

  onProgress?.('records', 15);
  for (const status of ['ALL', 'NOT_STARTED'] as const) {
    await allPages(
      async (page) => (await keep(listSamples, { client, status, page })).samples,
      PAGE_SIZE,
      RECENT_PAGES,
    );
  }
  await allPages(
    async (page) => (await keep(listClientLog, { client, page })).logBooks,
    PAGE_SIZE,
    RECENT_PAGES,
  );
  await allPages(
    async (page) => (await keep(listDividedAreas, { client, page })).divided,
    DIVIDED_PAGE_SIZE,
  );
  for (const kind of ['sample', 'summary', 'entry'] as const)
    await copies.prune(kind, client, startedAt);

  onProgress?.('kits', 30);
  const kits = [];
  if (can({ role, permissions: [] }, 'fieldWork')) {
    await keep(ownFarm ? listClientPackages : listDistributorPackages, { client });
    await keep(checkNoAdvisor, {});
    await keep(listAssignedAreas, {});
    kits.push(
      ...(await allPages(
        async (page) => (await keep(listKitCodes, { client, page })).containers,
        KIT_PAGE_SIZE,
        KIT_PAGES,
      )),
    );
    await copies.setCached(kitsKey(client), kits);
  }

  const pictures = await keepImagery({ userId, clientId: client }, areas, map.tiles, (share) =>
    onProgress?.('imagery', 45 + 55 * share),
  ).catch(() => ({ imagery: 'partial', bytes: 0 }) as const);
  const pack = {
    clientId: client,
    name,
    preparedAt: new Date(startedAt).toISOString(),
    areas: areas.length,
    kits: kits.length,
    imagery: pictures.imagery,
    bytes: bytes + pictures.bytes,
  };
  await withDatabase((db) => db.put('packs', pack));
  return pack;
}
