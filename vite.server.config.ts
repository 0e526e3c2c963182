import { defineConfig } from 'vite';
import { THREADS } from './src/server/platform/thread-file';

/** The server and its command line. Packages stay outside the bundle. */
export default defineConfig({
  // One logo and one parser are all that is needed of these large packages, so they are bundled rather than installed.
  ssr: { noExternal: ['@iconify-icons/logos', 'ol'] },
  build: {
    ssr: true,
    outDir: 'dist/server',
    target: 'node20',
    rolldownOptions: {
      input: { cli: 'src/server/app/cli.ts', ...THREADS },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
