import { rmSync } from 'node:fs';
import { posix } from 'node:path';
import { build } from 'vite';
import { requestToken } from '../../examples/site';
import { startEdafo } from '../../scripts/support/edafo-process';
import { copyDemo, makeTemplate } from './demo-template';

/**
 * Runs the built server on another origin. A test learns its address from `/__edafo.js`, and has a
 * key traded at `/__token`. `/__dead` and `/__portal` stand for servers that are not Edafo.
 */
export function serveDemo() {
  let env, edafo;
  return {
    name: 'edafo-demo',
    async serverStart() {
      env = await copyDemo(await makeTemplate());
      edafo = await startEdafo('demo', env);
    },
    async serverStop() {
      await edafo?.stop();
      if (env) rmSync(env.EDAFO_DATA, { recursive: true, force: true });
    },
    async serve({ path, query, req }) {
      if (path.startsWith('/__dead/')) req.socket.destroy();
      if (/^\/__(dead|portal)\//.test(path))
        return { body: 'Sign in to this network', type: 'txt' };
      if (path === '/__edafo.js') return `export const EDAFO_URL = '${edafo.url}';`;
      if (path !== '/__token') return undefined;
      const answer = await requestToken(
        { edafo: edafo.url, apiKey: query.secret },
        JSON.parse(query.wish),
      );
      return { body: await answer.text(), type: 'json' };
    },
  };
}

/** Bundles each test with Vite, because the runner cannot load CommonJS React or `?inline` CSS. */
export function bundleTests() {
  const built = new Map();

  async function bundle(path) {
    const [{ output }] = await build({
      configFile: false,
      logLevel: 'error',
      base: './',
      define: { 'process.env.NODE_ENV': '"production"' },
      worker: { format: 'es' },
      build: {
        write: false,
        minify: false,
        lib: { entry: `.${path}`, formats: ['es'] },
        rolldownOptions: {
          external: /^\/__/,
          makeAbsoluteExternalsRelative: false,
          output: { entryFileNames: posix.basename(path) },
        },
      },
    });
    for (const { fileName, code, source } of output) {
      built.set(posix.join(posix.dirname(path), fileName), code ?? Buffer.from(source));
    }
  }

  return {
    name: 'vite-bundle',
    async serve({ path }) {
      if (path.endsWith('.test.js') && !built.has(path)) await bundle(path);
      return built.has(path)
        ? { body: built.get(path), type: posix.extname(path).slice(1) }
        : undefined;
    },
  };
}
