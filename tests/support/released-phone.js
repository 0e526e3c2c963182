import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { CYCLE } from './field-work';

/**
 * The first release's app wrote this in Chromium: a draft of every kind, and an outbox with one
 * refused sample. `storage.json` is all of its IndexedDB, and the ZIP is its "Save to a file".
 */
const FOLDER = 'tests/fixtures/phone-0.1.0';

export const RELEASED_FILE = new Blob([readFileSync(`${FOLDER}/unsent-work.zip`)]);

const TEXT = readFileSync(`${FOLDER}/storage.json`, 'utf8');
export const RELEASED = JSON.parse(TEXT);

/** Each demo has ids of its own, so the fixture's user, distributor and farm become this one's. */
function withIdsOf(text, { userId, distributionOrganizationId }, clientId) {
  return text
    .replaceAll(RELEASED.userId, userId)
    .replaceAll(RELEASED.distributorId, distributionOrganizationId)
    .replaceAll(RELEASED.clientId, clientId);
}

function reviveFile(_key, value) {
  if (!value?.$file) return value;
  return new File([Buffer.from(value.$file, 'base64')], value.name, { type: value.type });
}

/** Fills the phone that is switched on with the released app's databases. */
export async function installReleasedStorage(user, clientId) {
  const { databases } = JSON.parse(withIdsOf(TEXT, user, clientId), reviveFile);
  for (const { name, version, stores } of databases) {
    const db = await openDB(name, version, {
      upgrade(made) {
        for (const { name: storeName, indexes, records, ...options } of stores) {
          const store = made.createObjectStore(storeName, options);
          for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
          for (const { key, value } of records) store.put(value, options.keyPath ? undefined : key);
        }
      },
    });
    db.close();
  }
}

/** Gives the server the areas that the released app's server had. */
export async function createReleasedAreas(api, client) {
  for (const { _id, name, polygon, cropCycles } of Object.values(RELEASED.areas)) {
    await api.post('soilAreas/create-area', { _id, client, name, polygon });
    await api.post('crops/update-crop-cycle', { ...CYCLE, area: _id, _id: cropCycles[0]._id });
  }
}
