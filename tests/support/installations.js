import { rmSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { expect, inject, onTestFinished } from 'vitest';
import { runEdafo } from '../../scripts/support/edafo-process';
import { copyDemo, scratchFolder } from './demo-template';

export function removedAfterwards(folder = scratchFolder()) {
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The settings of a copy of the embedded demo that lasts for one test. */
export async function demoCopy() {
  return { EDAFO_DATA: removedAfterwards((await copyDemo(inject('demoTemplate'))).EDAFO_DATA) };
}

/** Runs a command that must succeed, and gives what it printed. */
export async function edafo(args, env) {
  const { code, output } = await runEdafo(args, env);
  expect(code, output).toBe(0);
  return output;
}

export async function backUp(env, folder = removedAfterwards()) {
  const path = join(folder, 'edafo.backup');
  await edafo(['backup', path], env);
  return path;
}

export async function query(url, statement) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(statement).finally(() => client.end());
}

/** The address of an empty database, owned by a user with no other rights, as a hosted one is. */
export async function newDatabase(postgres) {
  const name = `edafo_${crypto.randomUUID().slice(0, 8)}`;
  await query(postgres.url, `create role ${name} login`);
  await query(postgres.url, `create database ${name} owner ${name}`);
  return postgres.url.replace('edafo@', `${name}@`).replace(/[^/]*$/, name);
}
