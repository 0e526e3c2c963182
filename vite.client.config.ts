import { defineConfig } from 'vite';

/** `edafo/client`, for partners' servers. Packages stay outside the bundle. */
export default defineConfig({
  build: { ssr: 'src/client/partner/index.ts', outDir: 'dist/client', target: 'node20' },
});
