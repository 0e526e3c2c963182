import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { Handler } from 'hono';

const PAGE_REVISION = /url:(["`'])index\.html\1,revision:\1/;

/**
 * An installed app keeps its page with the headers that it came with, until the page's revision
 * changes. The policy is made part of that revision, or new imagery would stay blocked on phones.
 */
export function serveServiceWorker(path: string, policy: string): Handler {
  const stamp = createHash('sha256').update(policy).digest('hex').slice(0, 8);
  return async (http) => {
    const script = await readFile(path, 'utf8').catch(() => null);
    if (script === null) return http.notFound();
    return http.body(script.replace(PAGE_REVISION, `$&${stamp}-`), 200, {
      'content-type': 'text/javascript; charset=utf-8',
    });
  };
}
