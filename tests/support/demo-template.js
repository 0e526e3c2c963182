import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { filesUnder } from '../../scripts/support/files';
import { readSettings } from '../../src/server/platform/settings';

const CACHE = '.cache/demo';
const POSTGRES = process.env.EDAFO_TEST_POSTGRES;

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

async function seed(env) {
  const { openServices } = await import('../../src/server/app/start');
  await (await openServices(readSettings('demo', { EDAFO_TILES: 'none', ...env }))).close();
}

/** The demo's dates are relative to today, so a template is good for one day and one server. */
function templateName() {
  const hash = createHash('sha256').update(new Date().toDateString());
  const sources = ['src/server', 'src/contract', 'src/domain'].flatMap(filesUnder);
  for (const path of sources) hash.update(readFileSync(path));
  return hash.digest('hex').slice(0, 16);
}

/** Makes the demo once, for every test file to copy. Returns its data folder. */
export async function makeTemplate() {
  const folder = join(CACHE, POSTGRES ? 'postgres' : templateName());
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
