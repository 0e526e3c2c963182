/**
 * Empties an outbox of 100 samples with 15 photos each over a mobile link, beside one plain stream
 * over the same link, and one sample over a very weak link. EDAFO_SAMPLES=10 is a quick run.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { sessionAs } from '../support/api';
import { report, reportRatio, threeRuns } from '../support/measure';
import { openPlainBrowser } from '../support/plain-browser';
import { withPreparedPhone } from '../support/prepared-phone';
import { capacityOf, UNLIMITED, type Speed } from '../support/slow-link';

const SAMPLES = Number(process.env.EDAFO_SAMPLES ?? 100);
const MOBILE: Speed = { roundTripMs: 150, bitsPerSecond: 5e6 };
const WEAK: Speed = { roundTripMs: 400, bitsPerSecond: 2e5 };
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
  return kits.slice(0, count).map(({ code }) => code);
}`;

/** Rates are in kB a second. The browser's peak memory is in MB, for each half of the time. */
type Run = Record<'seconds' | 'rate' | 'capacity' | 'firstPeak' | 'secondPeak', number>;

function reportRuns(count: number, speed: Speed, runs: Run[]): void {
  const each = (part: keyof Run): number[] => runs.map((run) => run[part]);
  const over = `${speed.roundTripMs} ms and ${speed.bitsPerSecond / 1e6} Mbit/s`;
  report(`Samples sent over ${over}`, count, '');
  report('  photos in all', (count * PHOTOS * jpeg.length) / MB, 'MB');
  report('  from the first upload until the last sample is in', each('seconds'), 's');
  reportRatio('  photos, beside what the link carries', [each('rate'), each('capacity')], 'kB/s');
  report("  the browser's peak memory, first half", each('firstPeak'), 'MB');
  report('  the same, second half', each('secondPeak'), 'MB');
}

await withPreparedPhone(async ({ restart, profile, url, link }) => {
  const sampler = await sessionAs(url, 'sampler');
  const general = await sessionAs(url, 'general');
  const client = (await sessionAs(url, 'owner')).user.commercialOrganizationId;
  async function isUnused(search: string | undefined): Promise<boolean> {
    const found = await sampler.post<{ containers: [] }>('containers/codes', { client, search });
    return found.containers.length > 0;
  }

  async function send(count: number, speed: Speed): Promise<Run> {
    await general.post('kits/generate', { holder: client, count });
    link.speed = UNLIMITED;
    const filling = await restart({ offline: false });
    // A page of the same site that is not the app, which would begin to send.
    await filling.goto('/icon.svg');
    const fill = `(${FILL})(${count}, ${PHOTOS}, '${jpeg.toString('base64')}')`;
    const codes = await filling.evaluate<string[]>(fill);
    await filling.context().close();

    const capacity = await capacityOf(speed);
    Object.assign(link, { speed, firstUploadAt: undefined });
    const browser = openPlainBrowser(profile, `${link.url}/sync`);
    const readings: number[] = [];
    let seconds: number;
    try {
      while (!link.firstUploadAt) await sleep(100);
      do readings.push(browser.memory());
      while (await sleep(500).then(() => isUnused(codes.at(-1))));
      seconds = (performance.now() - link.firstUploadAt) / 1000;
    } finally {
      await browser.close();
    }

    const half = Math.ceil(readings.length / 2);
    return {
      seconds,
      rate: (count * PHOTOS * jpeg.length) / seconds / 1000,
      capacity: capacity / 1000,
      firstPeak: Math.max(...readings.slice(0, half)) / MB,
      secondPeak: Math.max(...readings.slice(half)) / MB,
    };
  }

  reportRuns(SAMPLES, MOBILE, await threeRuns(() => send(SAMPLES, MOBILE)));
  reportRuns(1, WEAK, [await send(1, WEAK)]);
});
