import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import sharp from 'sharp';
import { expect } from 'vitest';
import { apiClient, signIn } from './api';
import { finishPayload, formWith, INSIDE, photo, plantedArea } from './field-work';

/**
 * Samplers who upload photos and finish samples without pause. As a phone does, they send a command
 * again under its key until it is answered. `addresses` gives the servers to take turns with.
 */
export async function startLoad(addresses, { samplers = 3 } = {}) {
  const { token } = await signIn(addresses()[0], 'general');
  const client = (await signIn(addresses()[0], 'owner')).user.commercialOrganizationId;
  const load = { samples: [], refusals: [], cutOff: 0 };
  let turn = 0;
  let isRunning = true;

  async function post(path, body) {
    const headers = { 'idempotency-key': randomUUID() };
    for (let wasCut = false; ; await pause(40)) {
      const urls = addresses();
      const api = apiClient(urls[turn++ % urls.length], token);
      const reply = await api.request('POST', path, body, headers).catch((error) => {
        if (error.cause?.code !== 'ECONNREFUSED' && !wasCut) load.cutOff++;
        wasCut = true;
      });
      if (reply?.status === 200) return reply.body;
      if (reply) load.refusals.push(`${reply.status} ${reply.body.reason}`);
      if (reply && reply.status < 500) throw new Error(`${path}: ${JSON.stringify(reply.body)}`);
    }
  }

  async function sample(area, code) {
    // No two alike, because the store would keep equal photos once.
    const width = 64 + (turn % 200);
    const bytes = await photo({ background: `#${randomUUID().slice(0, 6)}`, width })
      .png()
      .toBuffer();
    const { urlImg } = await post('samples/upload-image', formWith(bytes));
    const subsamples = [{ ...INSIDE, subSamplePhoto: urlImg }];
    const finished = await post(
      'soilAreas/finish-sampling-v2',
      finishPayload(area, code, { subsamples }),
    );
    expect(finished.code).toBe(3);
    load.samples.push({ id: finished.sample._id, code, width });
  }

  const areas = [];
  while (areas.length < samplers) areas.push(await plantedArea({ post }, client, 'Under load'));
  const working = Promise.all(
    areas.map(async (area) => {
      for (let codes = []; isRunning; await sample(area, codes.pop())) {
        if (codes.length === 0)
          ({ codes } = await post('kits/generate', { holder: client, count: 20 }));
      }
    }),
  );

  /** Waits until so many more samples have been acknowledged. */
  load.progress = async (more) => {
    const goal = load.samples.length + more;
    const done = expect
      .poll(() => load.samples.length, { interval: 5, timeout: 60_000 })
      .toBeGreaterThanOrEqual(goal);
    await Promise.race([working, done]);
  };
  load.stop = () => ((isRunning = false), working);

  /** The ids of the samples that a server has on the load's areas. */
  load.samplesIn = async (url) => {
    const ids = [];
    for (const { _id } of areas) {
      for (let page = 0, more = true; more; page++) {
        const { samples } = await apiClient(url, token).get(
          `samples/get-samples-by-area/${_id}?page=${page}`,
        );
        ids.push(...samples.map((kept) => kept._id));
        more = samples.length > 0;
      }
    }
    return ids;
  };

  load.expectWhole = async (url, samples) => {
    for (const { id, code, width } of samples) {
      const kept = (await apiClient(url, token).get(`samples/${id}`)).sample;
      expect(kept).toMatchObject({ status: 'VALIDATED', container: { code } });
      const bytes = await (await fetch(kept.subSamples[0].subSamplePhoto)).arrayBuffer();
      const { info } = await sharp(bytes).raw().toBuffer({ resolveWithObject: true });
      expect(info.width).toBe(width);
    }
  };

  /** Every acknowledged sample is there with its own photo, and none was made twice. */
  load.expectKept = async (url) => {
    expect((await load.samplesIn(url)).sort()).toEqual(load.samples.map(({ id }) => id).sort());
    await load.expectWhole(url, load.samples);
  };
  return load;
}
