import { defineConfig } from 'vitest/config';

/** These bound a hang on a slow machine. No test asserts speed. */
const patience = {
  testTimeout: 240_000,
  hookTimeout: 240_000,
  expect: { poll: { timeout: 40_000 } },
};
/**
 * Files share their worker's modules, which saves compiling the server and the database for each.
 * A larger young heap is collected less often.
 */
const shared = { isolate: false, execArgv: ['--max-semi-space-size=64'] };
const withDemo = {
  ...patience,
  globalSetup: 'tests/support/global-setup.js',
  setupFiles: 'tests/support/built-threads.js',
};

/** It installs and starts PostgreSQL and an S3 server, so it has a command of its own. */
const cluster = { test: { name: 'cluster', include: ['tests/cluster/**/*.test.js'], ...withDemo } };

/** It installs Firefox and WebKit, so it has one too. */
const browsers = {
  test: {
    name: 'browsers',
    include: ['tests/browsers/**/*.test.js'],
    ...withDemo,
    testTimeout: 300_000,
  },
};

export default defineConfig({
  test: {
    // A test often waits, for a timer or another process, so two workers leave two cores a fifth idle.
    maxWorkers: 3,
    projects: [
      {
        test: {
          name: 'unit',
          include: [
            'tests/{domain,contract,client,forms,operations,i18n,map,host,formats}/**/*.test.js',
          ],
          ...patience,
          ...shared,
        },
      },
      {
        test: {
          name: 'server',
          include: ['tests/{server,offline}/**/*.test.js'],
          ...withDemo,
          ...shared,
        },
      },
      { test: { name: 'process', include: ['tests/process/**/*.test.js'], ...withDemo } },
      ...(process.env.EDAFO_TEST_CLUSTER ? [cluster] : []),
      ...(process.env.EDAFO_TEST_ENGINES ? [browsers] : []),
      {
        test: {
          name: 'journeys',
          include: ['tests/journeys/**/*.test.js'],
          ...withDemo,
          ...shared,
        },
      },
    ],
  },
});
