import { defineConfig } from 'vitest/config';

/** Apart from the other tests, because installing a package may need the registry. */
export default defineConfig({
  test: { include: ['tests/package/*.test.js'], testTimeout: 600_000, hookTimeout: 600_000 },
});
