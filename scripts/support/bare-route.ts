/** Answers each POST with the JSON that was last PUT at its path: Hono with nothing of ours around it. */
import { serve } from '@hono/node-server';
import { Hono } from 'hono';

const replies = new Map<string, object>();
const app = new Hono()
  .put('*', async (http) => http.json(replies.set(http.req.path, await http.req.json()).size))
  .post('*', (http) => http.json(replies.get(http.req.path) ?? {}));

serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) => process.send?.(port));
