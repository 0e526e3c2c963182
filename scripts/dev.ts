/** Runs the demo from source: the server restarts, and the app reloads, as their files change. */
import { spawn } from 'node:child_process';
import { createServer } from 'vite';
import { freePort } from './support/free-port';

const port = Number(process.env.PORT || 8080);
const apiPort = await freePort();

const server = spawn(
  process.execPath,
  [
    '--import',
    'tsx',
    '--watch-path=src',
    '--watch-preserve-output',
    'src/server/app/cli.ts',
    'demo',
  ],
  {
    stdio: 'inherit',
    env: {
      ...process.env,
      HOST: '127.0.0.1',
      PORT: String(apiPort),
      EDAFO_PUBLIC_URL: `http://127.0.0.1:${port}`,
    },
  },
);
const api = { target: `http://127.0.0.1:${apiPort}` };
const vite = await createServer({
  configFile: 'vite.config.ts',
  server: {
    host: process.env.HOST || '127.0.0.1',
    port,
    strictPort: true,
    proxy: { '/api/': api, '/elements/': api },
  },
});
process.once('exit', () => server.kill());
await vite.listen();
console.log(`Open http://127.0.0.1:${port} once the API below is ready.`);
