import { defineConfig } from 'vite';

/** The server and its command line. Packages stay outside the bundle. */
export default defineConfig({
  // One logo and one parser are all that is needed of these large packages, so they are bundled rather than installed.
  ssr: { noExternal: ['@iconify-icons/logos', 'ol'] },
  build: {
    ssr: 'src/server/app/cli.ts',
    outDir: 'dist/server',
    target: 'node20',
    rolldownOptions: { output: { chunkFileNames: '[name]-[hash].js' } },
  },
});
