import { defineConfig } from 'vite';

/** The server and its command line. Packages stay outside the bundle. */
export default defineConfig({
  // One logo is all that is needed of this large package, so it is bundled rather than installed.
  ssr: { noExternal: ['@iconify-icons/logos'] },
  build: {
    ssr: 'src/server/app/cli.ts',
    outDir: 'dist/server',
    target: 'node20',
    rolldownOptions: { output: { chunkFileNames: '[name]-[hash].js' } },
  },
});
