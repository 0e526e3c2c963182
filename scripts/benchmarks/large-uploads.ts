/** The memory that eight photos of 60 megapixels add when they are uploaded at once. */
import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import sharp, { type Sharp } from 'sharp';
import { sessionAs, type Session } from '../support/api';
import { report, threeRuns } from '../support/measure';
import { peakMemoryDuring, residentMemory } from '../support/memory';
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
  await pause(REST_MS);
  // What an earlier round has not given back counts too.
  const atRest = residentMemory(edafo.pid);
  report('Memory at rest', atRest, 'MB');
  for (const [kind, bytes] of Object.entries(KINDS)) {
    const form = await encoded(bytes);
    const uploadAll = (): Promise<unknown> =>
      Promise.all([...sessions, ...sessions].map((session) => upload(session, form)));
    const added = await threeRuns(async () => {
      const peak = await peakMemoryDuring(edafo.pid, uploadAll);
      await pause(REST_MS);
      return peak - atRest;
    });
    report(`  Added by eight ${kind} of ${(bytes.length / 1e6).toFixed(1)} MB`, added, 'MB');
  }
} finally {
  await edafo.stop();
}
