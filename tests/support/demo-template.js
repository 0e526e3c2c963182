import { createHash, scryptSync } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isNotNull } from 'drizzle-orm';
import pg from 'pg';
import { filesUnder } from '../../scripts/support/files';
import { DEMO_PASSWORD, demoEmail } from '../../src/domain/demo';
import { DEMO_ACCOUNTS } from '../../src/server/app/demo/accounts';
import { readSettings } from '../../src/server/platform/settings';

const SIGN_INS = 'sign-ins.json';
const POSTGRES = process.env.EDAFO_TEST_POSTGRES;
const CACHE = join('.cache/demo', POSTGRES ? 'postgres' : 'embedded');

export function scratchFolder() {
  return mkdtempSync(join(tmpdir(), 'edafo-test-'));
}

async function createDatabase(name, template) {
  const admin = new pg.Client(POSTGRES);
  await admin.connect();
  await admin.query(`create database ${name} template ${template}`);
  await admin.end();
  return POSTGRES.replace(/[^/]*$/, name);
}

/** A hash names its cost, so the demo's accounts can have a cheap one. Any new password has the real cost. */
function cheapHash(password) {
  const key = scryptSync(password, 'salt', 32, { N: 1024, r: 8, p: 1 });
  return ['scrypt', 1024, 8, 1, btoa('salt'), key.toString('base64')].join('$');
}

/** Every account signs in once, here, for all the tests. */
async function seed(env) {
  const { startServer } = await import('../../src/server/app/start');
  const { users } = await import('../../src/server/platform/db/schema');
  const server = await startServer(
    readSettings('demo', { PORT: '0', EDAFO_TILES: 'none', ...env }),
  );
  await server.services.database
    .update(users)
    .set({ passwordHash: cheapHash(DEMO_PASSWORD) })
    .where(isNotNull(users.passwordHash));
  const signIns = {};
  for (const account of Object.keys(DEMO_ACCOUNTS)) {
    const body = JSON.stringify({ email: demoEmail(account), password: DEMO_PASSWORD });
    signIns[account] = await (
      await fetch(`${server.url}/api/login`, { method: 'POST', body })
    ).json();
  }
  await server.close();
  writeFileSync(join(env.EDAFO_DATA, SIGN_INS), JSON.stringify(signIns));
}

/** The reply to each demo account's sign-in, which holds in every copy of the template. */
export function signInsOf(template) {
  return JSON.parse(readFileSync(join(template, SIGN_INS), 'utf8'));
}

/** The demo's dates are relative to today, so a template is good for one day and one server. */
function templateName() {
  const hash = createHash('sha256').update(new Date().toDateString());
  const sources = ['src/server', 'src/contract', 'src/domain'].flatMap(filesUnder);
  for (const path of [...sources, 'tests/support/demo-template.js'])
    hash.update(readFileSync(path));
  return hash.digest('hex').slice(0, 16);
}

/** Makes the demo once, for every test file to copy. Returns its data folder. */
export async function makeTemplate() {
  const folder = join(CACHE, templateName());
  if (!POSTGRES && existsSync(folder)) return folder;
  rmSync(CACHE, { recursive: true, force: true });
  mkdirSync(CACHE, { recursive: true });
  const DATABASE_URL = POSTGRES && (await createDatabase('demo', 'template0'));
  await seed({ EDAFO_DATA: `${folder}.new`, DATABASE_URL });
  renameSync(`${folder}.new`, folder);
  return folder;
}

/** The settings of a private copy of the demo, on whichever engine is under test. */
export async function copyDemo(template) {
  const EDAFO_DATA = scratchFolder();
  cpSync(template, EDAFO_DATA, { recursive: true });
  const name = `copy_${crypto.randomUUID().replaceAll('-', '')}`;
  return { EDAFO_DATA, ...(POSTGRES && { DATABASE_URL: await createDatabase(name, 'demo') }) };
}
