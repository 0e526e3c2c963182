import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import { PACKAGE_ROOT } from '../package';
import type { Services } from '../services';
import { createApi } from './api';
import { contentPolicy } from './content-policy';
import type { Registry } from './handler';
import { securityHeaders } from './headers';
import { serveServiceWorker } from './service-worker';

const DIST = join(PACKAGE_ROOT, 'dist');

/** Files under `assets/` have a hash in their name. The rest must be checked for a new release. */
const caching: MiddlewareHandler = async (http, next) => {
  await next();
  const immutable = http.res.ok && http.req.path.includes('/assets/');
  http.header('cache-control', immutable ? 'public, max-age=31536000, immutable' : 'no-cache');
};

export function createApp(services: Services, registry: Registry): Hono {
  const app = new Hono();
  app.use(securityHeaders(services.settings));
  app.route('/api', createApi(services, registry));

  app.use(caching);
  app.options('/elements/*', cors());
  app.use('/elements/*', serveStatic({ root: DIST, precompressed: true }));
  app.get('/sw.js', serveServiceWorker(join(DIST, 'app/sw.js'), contentPolicy(services.settings)));
  app.get('*', serveStatic({ root: join(DIST, 'app'), precompressed: true }));

  // A missing file is a 404. Any other path is a screen, which the app routes itself.
  const shell = serveStatic({ root: join(DIST, 'app'), path: 'index.html' });
  app.get('*', (http, next) =>
    /^\/(assets|elements)\/|\.\w{2,11}$/.test(http.req.path) ? next() : shell(http, next),
  );
  return app;
}
