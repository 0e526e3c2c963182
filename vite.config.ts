import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { visualizer } from 'rollup-plugin-visualizer';
import { defineConfig, mergeConfig, type PluginOption, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { gathering, trialBuild } from './scripts/bundling/first-load';
import { withIntegrity } from './scripts/bundling/integrity';
import { PURE_BUILDERS, withoutProse } from './scripts/bundling/prose';
import { BUILD_TARGET } from './scripts/lint/oldest-browsers';

const installable = VitePWA({
  registerType: 'prompt',
  injectRegister: false,
  manifest: {
    name: 'Edafo',
    short_name: 'Edafo',
    description: 'Soil and plant sampling, from the field to a laboratory result.',
    theme_color: '#1d6b43',
    background_color: '#f5f6f1',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  workbox: {
    // Everything, so that no screen, language or scanner is missing where there is no signal.
    globPatterns: ['**/*.{html,js,css,svg,wasm}'],
    // SQLite is large, and reads only GeoPackages, whose import needs a connection anyway.
    globIgnores: ['**/sql-wasm*', '**/geopackage-*'],
    maximumFileSizeToCacheInBytes: 4 * 1024 * 1024,
    navigateFallbackDenylist: [/^\/(api|elements)\//],
    manifestTransforms: [withIntegrity('dist/app')],
    clientsClaim: true,
    importScripts: ['bypass.js', 'push.js'],
    inlineWorkboxRuntime: true,
    runtimeCaching: [
      {
        // A photo's bytes never change, although the signature in its link does.
        urlPattern: ({ url, request, sameOrigin }) =>
          sameOrigin && request.destination === 'image' && url.pathname.startsWith('/api/files/'),
        handler: 'CacheFirst',
        options: {
          cacheName: 'edafo-photos',
          matchOptions: { ignoreSearch: true, ignoreVary: true },
          expiration: { maxEntries: 300, purgeOnQuotaError: true },
        },
      },
      {
        // Imagery is only read here. Preparing a client stores it, where its source allows.
        urlPattern: ({ request, sameOrigin }) => !sameOrigin && request.destination === 'image',
        handler: async ({ request }) =>
          (await caches.match(request.url).catch(() => undefined)) ?? fetch(request),
      },
    ],
  },
});

/**
 * A list of what to preload names hundreds of files, which costs every first screen several kB. Later
 * screens do without, because by then the service worker has stored them.
 */
function firstScreensOnly(file: string, dependencies: string[]): string[] {
  const isFirst = /\/(sign-in|private-screen|offline|shell|area-map|territory|leaflet)-/.test(file);
  return isFirst ? dependencies : [];
}

const app = (plugins: PluginOption[]): UserConfig => ({
  root: 'host',
  plugins: [withoutProse(), react(), ...plugins],
  resolve: {
    alias: [
      { find: /^preact(\/hooks)?$/, replacement: resolve('host/routing/no-preact.ts') },
      // React has this hook itself, so SWR needs no stand-in for it.
      { find: /^use-sync-external-store\/shim.*/, replacement: 'react' },
    ],
  },
  worker: { format: 'es' },
  build: {
    target: BUILD_TARGET,
    outDir: '../dist/app',
    emptyOutDir: true,
    reportCompressedSize: false,
    modulePreload: { polyfill: false, resolveDependencies: firstScreensOnly },
    rolldownOptions: {
      treeshake: { manualPureFunctions: PURE_BUILDERS },
      output: { comments: false },
    },
  },
});

/** Gathers what a sign-in loads, then what any screen after it does, and then the territory's own. */
async function firstLoads(): Promise<UserConfig> {
  const loadedWith = await trialBuild(app([VitePWA({ disable: true })]));
  const stages = [
    ['start', loadedWith('host/main.tsx')],
    ['shell', loadedWith('routing/private-screen.tsx')],
    ['shell', loadedWith('src/offline/index.ts')],
    ['territory', loadedWith('area-map/area-map.tsx')],
  ] as const;
  const signIn = loadedWith('account/sign-in.tsx');
  return gathering((id) => {
    const stage = stages.find(([, modules]) => modules.has(id))?.[0];
    if (!signIn.has(id)) return stage ?? null;
    // The form must not wait for a later stage, for the sake of a module that they share.
    return stage ? 'start' : 'sign-in';
  });
}

/** The host app. */
export default defineConfig(async ({ command }) => {
  const chart = visualizer({ filename: 'reports/app.html', gzipSize: true });
  const chunks = command === 'build' ? await firstLoads() : {};
  return mergeConfig(app([installable, chart]), chunks);
});
