import { chromeLauncher } from '@web/test-runner';
import { lightestChromium, LOOPBACK_ONLY } from './scripts/support/chromium';
import { bundleTests, serveDemo } from './tests/support/runner-plugins';

const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

export default {
  files: 'tests/elements/**/*.test.js',
  hostname: '127.0.0.1',
  concurrency: 1,
  browsers: [
    chromeLauncher({
      launchOptions: { executablePath: lightestChromium(), args: [...LOOPBACK_ONLY, ...asRoot] },
    }),
  ],
  // Failures are provoked on purpose, and each makes an element warn its page's developer.
  filterBrowserLogs: ({ type }) => type !== 'warn',
  plugins: [serveDemo(), bundleTests()],
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 300_000,
  testFramework: { config: { timeout: 60_000 } },
};
