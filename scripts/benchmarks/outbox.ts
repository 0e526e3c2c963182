/** Empties outboxes of 25 and 100 samples with 15 photos each: the time, and the memory meanwhile. */
import { execFileSync } from 'node:child_process';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { report, timed } from '../support/measure';
import { PATIENT, withPreparedPhone } from '../support/prepared-phone';

const SIZES = [25, 100];
const PHOTOS = 15;
const MB = 1e6;

// Noise makes the file as large as a photo of soil.
const noise = { type: 'gaussian', mean: 110, sigma: 18 } as const;
const jpeg = await sharp({
  create: { width: 800, height: 600, channels: 3, background: '#000', noise },
})
  .jpeg({ quality: 60 })
  .toBuffer();

/** Writes finished samples into the outbox in its stored format, with the farm's first field and unused kits. */
const FILL = `async (count, photoCount, base64) => {
  const { userId } = JSON.parse(localStorage.user);
  const { token, clientId } = localStorage;
  const post = async (path, body) =>
    (await fetch('/api/' + path, { method: 'POST', headers: { authorization: token }, body: JSON.stringify(body) })).json();
  const { soilAreas } = await post('soilAreas/get-areas-by-client', { organizationId: clientId });
  const area = soilAreas.find(({ cropCycles }) => cropCycles.length > 0);
  const kits = [];
  for (let page = 0; kits.length < count; page++) kits.push(...(await post('containers/codes', { client: clientId, page })).containers);

  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const opening = indexedDB.open('edafo-field-' + userId);
  await new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
  for (const { code } of kits.slice(0, count)) {
    const photoIds = Array.from({ length: photoCount }, () => crypto.randomUUID());
    const madeAt = new Date().toISOString();
    const input = {
      _id: crypto.randomUUID(), folio: code, areaId: area._id, dateTaken: madeAt, tracingStatus: 'INITIAL', phenologicalStage: 'Bloom',
      subsamples: photoIds.map((id) => ({ ...area.location, subSamplePhoto: 'files/' + id })),
    };
    const item = { path: 'soilAreas/finish-sampling-v2', key: input._id, input, madeAt, clientId, area, photoIds };
    const tx = opening.result.transaction(['unsent', 'photos'], 'readwrite');
    tx.objectStore('unsent').add({ ...item, distributor: null, uploaded: [], before: [], refusal: null }).onsuccess = ({ target }) =>
      photoIds.forEach((id) => tx.objectStore('photos').put({ seq: target.result, id, blob: new Blob([bytes], { type: 'image/jpeg' }) }));
    await new Promise((oncomplete) => Object.assign(tx, { oncomplete }));
  }
}`;

/** Gives a function that reads the page's heap with its buffers, and all of the browser's resident memory. */
async function memoryGauge(page: Page): Promise<() => Promise<[heap: number, resident: number]>> {
  const session = await page.context().newCDPSession(page);
  const browser = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await browser?.send('SystemInfo.getProcessInfo')) ?? {};
  const ids = processInfo.map(({ id }) => id).join();
  return async () => {
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', ids], { encoding: 'utf8' }).split(
      '\n',
    );
    return [
      usedSize + backingStorageSize,
      1024 * kilobytes.reduce((sum, line) => sum + Number(line), 0),
    ];
  };
}

await withPreparedPhone(async (restart) => {
  for (const count of SIZES) {
    const filling = await restart({ offline: false });
    // A page of the same site that is not the app, which would begin to send.
    await filling.goto('/icon.svg');
    await filling.evaluate(`(${FILL})(${count}, ${PHOTOS}, '${jpeg.toString('base64')}')`);

    const page = await restart({ offline: true });
    await page.goto('/sync');
    await page.getByRole('link', { name: `${count} unsent items` }).waitFor();
    const gauge = await memoryGauge(page);
    const readings = [await gauge()];
    const timer = setInterval(() => void gauge().then((reading) => readings.push(reading)), 500);
    const [, milliseconds] = await timed(async () => {
      await page.context().setOffline(false);
      await page.locator('.unsent-button').waitFor({ ...PATIENT, state: 'detached' });
    }).finally(() => clearInterval(timer));

    const growth = (which: 0 | 1): number =>
      (Math.max(...readings.map((reading) => reading[which])) - (readings[0]?.[which] ?? 0)) / MB;
    report(`${count} samples, photos in all`, (count * PHOTOS * jpeg.length) / MB, 'MB');
    report('  until the outbox is empty', milliseconds, 'ms');
    report('  for each sample', milliseconds / count, 'ms');
    report("  greatest growth of the page's heap and buffers", growth(0), 'MB');
    report("  greatest growth of the browser's resident memory", growth(1), 'MB');
  }
});
