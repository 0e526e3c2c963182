import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startEdafo } from '../../scripts/support/edafo-process';
import { startPgBouncer } from '../../scripts/support/pgbouncer';
import { startPostgres } from '../../scripts/support/postgres';
import { openPostgres } from '../../src/server/platform/db/postgres';
import { signIn } from '../support/api';
import { newDatabase, query, removedAfterwards } from '../support/installations';
import { startLoad } from '../support/load';

let postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres?.stop());

async function pooled(url, options) {
  const pooler = await startPgBouncer(url, options);
  onTestFinished(pooler.stop);
  return pooler;
}

async function started(env) {
  const server = await startEdafo('demo', env);
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}

/** What the owner reads of each area, without the signed links, which differ each time. */
async function profilesAt({ url }) {
  const owner = await signIn(url, 'owner');
  const organizationId = owner.user.commercialOrganizationId;
  const { soilAreas } = await owner.post('soilAreas/get-areas-by-client-pwa-filtered', {
    organizationId,
    page: 0,
  });
  const profiles = await Promise.all(
    soilAreas.map(({ _id }) => owner.get(`soilAreas/profile/${_id}`)),
  );
  return JSON.stringify(profiles).replace(/http:[^"]+/g, '');
}

test('behind PgBouncer, on a database with other defaults, every call gets its own answer', async () => {
  const DATABASE_URL = await newDatabase(postgres);
  const env = { EDAFO_DATA: removedAfterwards(), DATABASE_URL };
  const plain = await started(env);
  const expected = await profilesAt(plain);
  expect(expected).toContain('Fusarium');
  await plain.stop();

  const name = new URL(DATABASE_URL).pathname.slice(1);
  for (const setting of [
    "DateStyle = 'SQL, DMY'",
    "TimeZone = 'Asia/Kathmandu'",
    "default_transaction_isolation = 'serializable'",
  ])
    await query(postgres.url, `alter database ${name} set ${setting}`);
  const direct = await started(env);
  const behindPooler = await started({ ...env, DATABASE_URL: (await pooled(DATABASE_URL)).url });
  expect(await profilesAt(direct)).toBe(expected);
  expect(await Promise.all([1, 2, 3].map(() => profilesAt(behindPooler)))).toEqual([
    expected,
    expected,
    expected,
  ]);

  const load = await startLoad(() => [behindPooler.url], { samplers: 8 });
  await load.progress(20);
  await load.stop();
  expect(load.refusals).toEqual([]);
  await load.expectKept(behindPooler.url);
}, 300_000);

test('another machine is reached only over verified TLS, and a refusal names its fix', async () => {
  const outcomeOf = (url) =>
    openPostgres(url).then(
      ({ close }) => close().then(() => 'connected'),
      ({ message }) => message,
    );
  const elsewhere = ({ url }) => url.replace('127.0.0.1', '127.0.0.2');
  const [secure, clear] = [await pooled(postgres.url), await pooled(postgres.url, { tls: false })];
  const trusting = `?sslrootcert=${secure.certificate}`;

  expect(await outcomeOf(elsewhere(secure))).toMatch(/self-signed.*sslrootcert=FILE/);
  expect(await outcomeOf(elsewhere(secure) + trusting)).toBe('connected');
  expect(await outcomeOf(secure.url + trusting)).toContain('host name that is in its certificate');
  expect(await outcomeOf(elsewhere(clear))).toContain('Turn on TLS');
  expect(await outcomeOf(`${elsewhere(clear)}?sslmode=disable`)).toBe('connected');
  expect(await outcomeOf(clear.url)).toBe('connected');
});
