import { existsSync, readdirSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { visualizer } from 'rollup-plugin-visualizer';
import { defineConfig, type UserConfig } from 'vite';

/** A widget is public when it has an entry that registers its element. */
const ELEMENTS = Object.fromEntries([
  ...readdirSync('widgets')
    .map((name) => [name, `widgets/${name}/element.ts`] as const)
    .filter(([, path]) => existsSync(path)),
  ['provider', 'src/runtime/element/provider-entry.ts'] as const,
]);

const PREACT = [
  { find: /^(react|react-dom|use-sync-external-store\/shim.*)$/, replacement: 'preact/compat' },
  { find: 'react-dom/client', replacement: 'preact/compat/client' },
  { find: 'react/jsx-runtime', replacement: 'preact/compat/jsx-runtime' },
];

interface Flavour {
  outDir: string;
  entry: Record<string, string>;
  alias?: typeof PREACT;
  external?: RegExp;
  banner?: string;
}

/** By Vite's `--mode`. All three are made from the same source. */
const FLAVOURS: Record<string, Flavour> = {
  elements: { outDir: 'dist/elements', entry: ELEMENTS },
  lite: { outDir: 'dist/elements/lite', entry: ELEMENTS, alias: PREACT },
  react: {
    outDir: 'dist/react',
    entry: { index: 'widgets/react.ts' },
    external: /^react(-dom)?(\/|$)/,
    banner: "'use client';",
  },
};

/** The widget library, as modules that a page on any origin, or another bundler, can load. */
export default defineConfig(({ mode }): UserConfig => {
  const name = mode in FLAVOURS ? mode : 'elements';
  const { outDir, entry, alias, external, banner } = FLAVOURS[name] as Flavour;
  return {
    base: './',
    plugins: [react(), visualizer({ filename: `reports/${name}.html`, gzipSize: true })],
    define: { 'process.env.NODE_ENV': JSON.stringify('production') },
    resolve: { alias },
    worker: { format: 'es' },
    build: {
      outDir,
      emptyOutDir: false,
      reportCompressedSize: false,
      lib: { entry, formats: ['es'] },
      rolldownOptions: {
        external,
        output: {
          minify: true,
          postBanner: banner,
          entryFileNames: '[name].js',
          chunkFileNames: 'assets/[name]-[hash].js',
          assetFileNames: 'assets/[name]-[hash][extname]',
        },
      },
    },
  };
});
