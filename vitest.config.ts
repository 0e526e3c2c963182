import { defineConfig } from 'vitest/config';

/** These bound a hang on a slow machine. No test asserts speed. */
const patience = {
  testTimeout: 120_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 20_000 } },
};
const withDemo = { ...patience, globalSetup: 'tests/support/global-setup.js' };

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/{domain,contract,client,operations,i18n,map,host,formats}/**/*.test.js'],
          ...patience,
        },
      },
      { test: { name: 'server', include: ['tests/server/**/*.test.js'], ...withDemo } },
      { test: { name: 'process', include: ['tests/process/**/*.test.js'], ...withDemo } },
      { test: { name: 'journeys', include: ['tests/journeys/**/*.test.js'], ...withDemo } },
    ],
  },
});
