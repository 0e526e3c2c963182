import type { Plugin } from 'vite';

/** A page may start a worker only from its own origin, but that worker may import from any. */
const START_WORKER = `
function startWorker(address, options) {
  const url = new URL(address, document.baseURI);
  if (url.origin === self.origin) return new Worker(url, options);
  const loader = new Blob(['import ' + JSON.stringify(url.href)], { type: 'text/javascript' });
  return new Worker(URL.createObjectURL(loader), options);
}`;

/** Lets the library's workers start on a partner's page. */
export function crossOriginWorkers(): Plugin {
  return {
    name: 'cross-origin-workers',
    enforce: 'post',
    transform(code, id) {
      if (!id.endsWith('?worker')) return null;
      return { code: code.replace('new Worker(', 'startWorker(') + START_WORKER, map: null };
    },
  };
}
