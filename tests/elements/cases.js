import { demoRecords } from '../support/element-cases';
import { call, signIn, trade } from './support';

const READS = ['areas', 'samples', 'results', 'logbook', 'clients', 'proposals', 'projects'];
const WRITES = ['fieldwork', 'logbook', 'clients', 'proposals', 'projects'];
export const EVERY_ABILITY = [
  ...READS.map((subject) => `${subject}:read`),
  ...WRITES.map((subject) => `${subject}:write`),
];

/** A key for this page, and a token of it for the whole distributor. */
export async function access(general, { origins = [location.origin], abilities } = {}) {
  const wish = { name: 'Tests', origins, abilities: EVERY_ABILITY };
  const { key, secret } = await call('embed/create-key', wish, general.token);
  const scope = { distributorId: general.distributionOrganizationId };
  return { key, secret, token: await trade(secret, { scope, abilities }) };
}

export async function loadDemo() {
  const [general, owner] = await Promise.all([signIn('general'), signIn('owner')]);
  const ask = (path, body) => call(path, body, general.token);
  return { general, ...(await demoRecords(ask, owner)), ...(await access(general)) };
}
