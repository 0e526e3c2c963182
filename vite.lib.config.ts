import { existsSync, readdirSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { visualizer } from 'rollup-plugin-visualizer';
import { defineConfig, mergeConfig, type UserConfig } from 'vite';
import { gathering, trialBuild } from './scripts/bundling/first-load';
import { hoistedImports } from './scripts/bundling/hoist-imports';
import { PURE_BUILDERS, withoutProse } from './scripts/bundling/prose';
import { crossOriginWorkers } from './scripts/bundling/workers';
import { BUILD_TARGET } from './scripts/lint/oldest-browsers';

/** A widget is public when it has an entry that registers its element. */
const ELEMENTS = Object.fromEntries([
  ...readdirSync('widgets')
    .map((name) => [name, `widgets/${name}/element.ts`] as const)
    .filter(([, path]) => existsSync(path)),
  ['provider', 'src/runtime/element/provider-entry.ts'] as const,
]);

/** SWR's stand-in for old Reacts is CommonJS, and would `require` React in a browser. */
const SHIM = /^use-sync-external-store\/shim.*/;

const REACT = [{ find: SHIM, replacement: 'react' }];
const PREACT = [
  { find: SHIM, replacement: 'preact/compat' },
  { find: /^react(-dom)?$/, replacement: 'preact/compat' },
  { find: 'react-dom/client', replacement: 'preact/compat/client' },
  { find: 'react/jsx-runtime', replacement: 'preact/compat/jsx-runtime' },
];

/** An element can say that a browser is too old only if that browser can parse it. */
const PARSED_BY = ['safari15', 'ios15', 'chrome91', 'firefox90'];

interface Flavour {
  outDir: string;
  entry: Record<string, string>;
  alias: typeof PREACT;
  external?: RegExp;
  banner?: string;
}

/** By Vite's `--mode`. All three are made from the same source. */
const FLAVOURS = {
  elements: { outDir: 'dist/elements', entry: ELEMENTS, alias: REACT },
  lite: { outDir: 'dist/elements/lite', entry: ELEMENTS, alias: PREACT },
  react: {
    outDir: 'dist/react',
    entry: { index: 'widgets/react.ts' },
    alias: REACT,
    external: /^react(-dom)?(\/|$)/,
    banner: "'use client';",
  },
} satisfies Record<string, Flavour>;

function configOf(flavour: Flavour): UserConfig {
  const { outDir, entry, alias, external, banner } = flavour;
  return {
    base: './',
    plugins: [withoutProse(), react(), crossOriginWorkers(), hoistedImports()],
    define: { 'process.env.NODE_ENV': JSON.stringify('production') },
    resolve: { alias },
    // A partner's bundler copies a worker without looking inside it, so each must be one file.
    worker: { format: 'es', rolldownOptions: { output: { codeSplitting: false } } },
    build: {
      target: PARSED_BY,
      cssTarget: BUILD_TARGET,
      outDir,
      emptyOutDir: false,
      reportCompressedSize: false,
      lib: { entry, formats: ['es'] },
      rolldownOptions: {
        external,
        treeshake: { manualPureFunctions: PURE_BUILDERS },
        output: {
          minify: true,
          comments: false,
          postBanner: banner,
          entryFileNames: '[name].js',
          chunkFileNames: 'assets/[name]-[hash].js',
          assetFileNames: 'assets/[name]-[hash][extname]',
        },
      },
    },
  };
}

/** Gathers what the three elements with a size budget start with. */
async function firstLoads(config: UserConfig): Promise<UserConfig> {
  const loadedWith = await trialBuild(config);
  const chart = loadedWith('results-chart/element.ts');
  const map = loadedWith('area-map/element.ts');
  const table = loadedWith('attention/element.ts');
  // What Leaflet's chunk shares with others would otherwise follow it, a round trip later.
  for (const id of loadedWith('map/leaflet/index.ts')) if (!id.includes('/leaflet/')) map.add(id);
  // A wide map shows its list at once, which must not bring the chart's files with it.
  for (const id of loadedWith('area-map/side-list.tsx')) map.add(id);
  return gathering((id) => {
    if (id.includes('/widgets/')) return null;
    if (map.has(id) && chart.has(id)) return 'core';
    if (map.has(id)) return table.has(id) ? 'lists' : 'maps';
    if (chart.has(id)) return table.has(id) ? 'readings' : 'results';
    return null;
  });
}

/** The widget library, as modules that a page on any origin, or another bundler, can load. */
export default defineConfig(async ({ mode }) => {
  const name = mode === 'lite' || mode === 'react' ? mode : 'elements';
  const flavour: Flavour = FLAVOURS[name];
  const chunks = name === 'react' ? {} : await firstLoads(configOf(flavour));
  const chart = visualizer({ filename: `reports/${name}.html`, gzipSize: true });
  return mergeConfig(configOf(flavour), { ...chunks, plugins: [chart] });
});
