import type { HttpBindings } from '@hono/node-server';
import type { MiddlewareHandler } from 'hono';
import { routePath } from 'hono/route';
import { log } from '../log';

/** What the API notes about a request, for its line in the log. */
export interface Noted {
  Bindings: HttpBindings;
  Variables: { requestId: string; caller?: string; reason?: string };
}

/** Names the route and not the path, which can hold a token or what somebody searched for. */
export const logRequests: MiddlewareHandler<Noted> = async (http, next) => {
  const start = performance.now();
  await next();
  const route = routePath(http);
  if (route === '/api/health' && http.res.ok) return;
  log('info', 'request', {
    requestId: http.get('requestId'),
    method: http.req.method,
    route,
    status: http.res.status,
    reason: http.get('reason'),
    caller: http.get('caller'),
    ms: Math.round(performance.now() - start),
  });
};
