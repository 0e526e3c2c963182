import { defineConfig } from 'vitest/config';
import { LESS_COMPILING } from './scripts/support/edafo-process';

/** Apart from the other tests, because installing a package may need the registry. */
export default defineConfig({
  test: {
    include: ['tests/package/*.test.js'],
    execArgv: LESS_COMPILING,
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
