import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';
import { makeTemplate } from './demo-template';

/** Inside the project, where the bundle finds its packages. Runs that go side by side have one each. */
async function buildServer() {
  mkdirSync('.cache', { recursive: true });
  const outDir = mkdtempSync(resolve('.cache/server-'));
  await build({ configFile: 'vite.server.config.ts', logLevel: 'error', build: { outDir } });
  return outDir;
}

export default async function setup(project) {
  project.provide('demoTemplate', await makeTemplate());
  const built = await buildServer();
  project.provide('builtServer', built);
  return () => rmSync(built, { recursive: true });
}
