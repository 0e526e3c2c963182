import type { Browser } from 'playwright-core';

export interface Load {
  /** Kilobytes of script and style as sent, which is gzipped. */
  kB: () => Promise<number>;
  page: Awaited<ReturnType<Browser['newPage']>>;
}

interface Placement {
  edafo: string;
  /** The module's path under `/elements/`. */
  module: string;
  token: string;
  attributes: Record<string, string>;
}

/** Puts one element on an empty page with an empty cache, and counts all that it fetches to run. */
export async function loadAlone(browser: Browser, placement: Placement): Promise<Load> {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, locale: 'en-GB' });
  await page.goto(`${placement.edafo}/elements/provider.js`);
  const sizes: Promise<number>[] = [];
  page.on('requestfinished', (request) => {
    if (!request.url().includes('/api/'))
      sizes.push(request.sizes().then(({ responseBodySize }) => responseBodySize));
  });
  await page.evaluate(`{
    const { module, token, attributes } = ${JSON.stringify(placement)};
    const element = document.createElement('edafo-' + /([a-z-]+)\\.js$/.exec(module)[1]);
    document.body.replaceChildren(Object.assign(element, attributes, { fetchToken: async () => token }));
    import('/elements/' + module).then(() => undefined);
  }`);
  const kB = async (): Promise<number> =>
    (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0) / 1000;
  return { page, kB };
}

/** Whether a map's canvas has anything painted on it. It runs in the page. */
export function isPolygonDrawn(): boolean {
  const canvas = document.querySelector('edafo-area-map')?.shadowRoot?.querySelector('canvas');
  if (!canvas?.width) return false;
  const pixels = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height);
  return pixels?.data.some(Boolean) ?? false;
}

/**
 * The kilobytes of script and style that the app has fetched so far. It runs in the page. What
 * registers the service worker loads on a timer, and no screen waits for it.
 */
export function screenKilobytes(): number {
  const files = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
  const code = files.filter(
    ({ name }) => /\.(js|css)$/.test(name) && !/service-worker|workbox/.test(name),
  );
  return code.reduce((sum, file) => sum + file.encodedBodySize, 0) / 1000;
}
