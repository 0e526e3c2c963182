/** Empties outboxes of 25 and 100 samples with 15 photos each: the time, and the memory meanwhile. */
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { sessionAs } from '../support/api';
import { report, timed } from '../support/measure';
import { openPlainBrowser } from '../support/plain-browser';
import { withPreparedPhone } from '../support/prepared-phone';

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
  return kits.slice(0, count).map(({ code }) => code);
}`;

await withPreparedPhone(async ({ restart, profile, url }) => {
  const sampler = await sessionAs(url, 'sampler');
  const client = (await sessionAs(url, 'owner')).user.commercialOrganizationId;
  async function isUnused(search: string | undefined): Promise<boolean> {
    const found = await sampler.post<{ containers: [] }>('containers/codes', { client, search });
    return found.containers.length > 0;
  }

  for (const count of SIZES) {
    const filling = await restart({ offline: false });
    // A page of the same site that is not the app, which would begin to send.
    await filling.goto('/icon.svg');
    const fill = `(${FILL})(${count}, ${PHOTOS}, '${jpeg.toString('base64')}')`;
    const codes = await filling.evaluate<string[]>(fill);
    await filling.context().close();

    const browser = openPlainBrowser(profile, `${url}/sync`);
    const readings: number[] = [];
    const [, milliseconds] = await timed(async () => {
      while (await isUnused(codes[0])) await sleep(100);
      do readings.push(browser.memory());
      while (await sleep(500).then(() => isUnused(codes.at(-1))));
    }).finally(browser.close);

    report(`${count} samples, photos in all`, (count * PHOTOS * jpeg.length) / MB, 'MB');
    report("  from the browser's start until the last has arrived", milliseconds, 'ms');
    report('  for each sample', milliseconds / count, 'ms');
    const half = Math.ceil(readings.length / 2);
    report(
      "  the browser's peak memory, first half",
      Math.max(...readings.slice(0, half)) / MB,
      'MB',
    );
    report('  the same, second half', Math.max(...readings.slice(half)) / MB, 'MB');
  }
});
