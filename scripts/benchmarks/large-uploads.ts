/** The memory that eight photos of 60 megapixels add when they are uploaded at once. */
import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import sharp, { type Sharp } from 'sharp';
import { sessionAs, type Session } from '../support/api';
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

/** Done beforehand, or it would hold up this process's own calls. */
async function encoded(bytes: Buffer): Promise<{ type: string; body: Buffer }> {
  const form = new FormData();
  form.set('file', new Blob([new Uint8Array(bytes)]));
  const response = new Response(form);
  const type = response.headers.get('content-type') ?? '';
  return { type, body: Buffer.from(await response.arrayBuffer()) };
}

async function upload({ token }: Session, form: { type: string; body: Buffer }): Promise<void> {
  const headers = { authorization: token, 'content-type': form.type };
  const sent = request(`${edafo.url}/api/samples/upload-image`, { method: 'POST', headers });
  const [response] = (await once(sent.end(form.body), 'response')) as [IncomingMessage];
  const reply = await text(response);
  if (response.statusCode !== 200) throw new Error(reply);
}

try {
  const sessions = await Promise.all(UPLOADERS.map((account) => sessionAs(edafo.url, account)));
  const { during } = await bystanderAt(edafo.url);
  await pause(REST_MS);
  let atRest: number | undefined;
  for (const [kind, bytes] of Object.entries(KINDS)) {
    const form = await encoded(bytes);
    const uploadAll = (): Promise<unknown> =>
      Promise.all([...sessions, ...sessions].map((session) => upload(session, form)));
    const label = `Eight ${kind} of ${(bytes.length / 1e6).toFixed(1)} MB`;
    const { before, added } = await memoryDuring(edafo.pid, () => during(label, uploadAll));
    // What an earlier round has not given back counts too.
    atRest ??= before;
    report(`  Memory above the ${Math.round(atRest)} MB at rest`, before + added - atRest, 'MB');
  }
} finally {
  await edafo.stop();
}
