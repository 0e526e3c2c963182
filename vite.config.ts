import react from '@vitejs/plugin-react';
import { visualizer } from 'rollup-plugin-visualizer';
import { defineConfig } from 'vite';

/** The host app. */
export default defineConfig({
  root: 'host',
  plugins: [react(), visualizer({ filename: 'reports/app.html', gzipSize: true })],
  resolve: { alias: [{ find: /^preact(\/hooks)?$/, replacement: '/routing/no-preact.ts' }] },
  worker: { format: 'es' },
  build: { outDir: '../dist/app', emptyOutDir: true, reportCompressedSize: false },
});
