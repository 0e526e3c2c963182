import { existsSync, readdirSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { visualizer } from 'rollup-plugin-visualizer';
import { defineConfig } from 'vite';

/** A widget is public when it has an entry that registers its element. */
const entry = Object.fromEntries(
  readdirSync('widgets')
    .map((name) => [name, `widgets/${name}/element.ts`] as const)
    .filter(([, path]) => existsSync(path)),
);

/** The custom elements, as modules that a page on any origin can load. */
export default defineConfig({
  base: './',
  plugins: [react(), visualizer({ filename: 'reports/elements.html', gzipSize: true })],
  define: { 'process.env.NODE_ENV': JSON.stringify('production') },
  worker: { format: 'es' },
  build: {
    outDir: 'dist/elements',
    reportCompressedSize: false,
    lib: { entry, formats: ['es'] },
    rolldownOptions: {
      output: {
        minify: true,
        entryFileNames: '[name].js',
        chunkFileNames: 'assets/[name]-[hash].js',
        assetFileNames: 'assets/[name]-[hash][extname]',
      },
    },
  },
});
