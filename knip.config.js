/** Finds unused files, exports and packages. These entries are what no import leads to. */
export default {
  entry: [
    'host/{main.tsx,public/*.js,routing/no-preact.ts}',
    'widgets/{react.ts,*/element.ts}',
    'src/runtime/element/provider-entry.ts',
    'src/client/partner/index.ts',
    // The server answers every call that this exports.
    'src/contract/index.ts',
    'src/server/app/{cli,job-thread}.ts',
    'src/server/platform/db/embedded/thread.ts',
    'examples/*/{page.js,main.tsx,token.ts,webhook.ts}',
    'scripts/*.{ts,js}',
    'scripts/benchmarks/*.ts',
    'scripts/support/{bare-route.ts,map-stage.ts,source-thread.js}',
    'tests/**/*.test.js',
    'tests/support/{built-threads.js,failing-disk.js,fake-google/index.ts,global-setup.js,make-demo.js}',
    'tests/types/*',
    '*.config.{ts,js}',
  ],
  project: ['{src,widgets,host,scripts,tests,examples}/**/*.{ts,tsx,js}'],
  // These are read as files.
  ignoreDependencies: ['@fontsource-variable/.+', 'dejavu-fonts-ttf', 'axe-core'],
  include: ['files', 'dependencies', 'exports', 'types'],
};
