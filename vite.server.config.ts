import { defineConfig } from 'vite';

/** The server and its command line. Packages stay outside the bundle. */
export default defineConfig({
  build: {
    ssr: 'src/server/app/cli.ts',
    outDir: 'dist/server',
    target: 'node20',
    rolldownOptions: { output: { chunkFileNames: '[name]-[hash].js' } },
  },
});
