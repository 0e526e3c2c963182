/** The memory that eight photos of 60 megapixels add when they are uploaded at once. */
import { setTimeout as pause } from 'node:timers/promises';
import sharp, { type Sharp } from 'sharp';
import { sessionAs } from '../support/api';
import { bystanderAt } from '../support/bystander';
import { report } from '../support/measure';
import { memoryDuring } from '../support/memory';
import { scratchDemo } from '../support/scratch-demo';

const UPLOADERS = ['owner', 'general', 'lab', 'sampler'];
const REST_MS = 25_000;

/** Grain makes a JPEG nearly as large as an upload may be. */
function photo(grain: number): Sharp {
  const noise = { type: 'gaussian', mean: 128, sigma: 30 } as const;
  const [width, height] = [Math.round(9480 * grain), Math.round(6320 * grain)];
  return sharp({ create: { width, height, channels: 3, background: '#808080', noise } }).resize(
    9480,
    6320,
  );
}

const sideways = { orientation: 6 };
const KINDS = {
  'camera JPEGs': await photo(0.25).withMetadata(sideways).jpeg({ quality: 85 }).toBuffer(),
  'progressive JPEGs': await photo(0.25).jpeg({ quality: 85, progressive: true }).toBuffer(),
  PNGs: await photo(0.003).withMetadata(sideways).png().toBuffer(),
};

const edafo = await scratchDemo();
try {
  const sessions = await Promise.all(UPLOADERS.map((account) => sessionAs(edafo.url, account)));
  const { during } = await bystanderAt(edafo.url);
  for (const [kind, bytes] of Object.entries(KINDS)) {
    const form = new FormData();
    form.set('file', new Blob([new Uint8Array(bytes)]));
    const uploadAll = (): Promise<unknown> =>
      Promise.all([...sessions, ...sessions].map(({ post }) => post('samples/upload-image', form)));
    await pause(REST_MS);
    const label = `Eight ${kind} of ${(bytes.length / 1e6).toFixed(1)} MB`;
    const { before, added } = await memoryDuring(edafo.pid, () => during(label, uploadAll));
    report('  Memory at rest', before, 'MB');
    report('  Added', added, 'MB');
  }
} finally {
  await edafo.stop();
}
