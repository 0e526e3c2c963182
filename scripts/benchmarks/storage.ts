/** What a sample of 15 photos adds to PostgreSQL, and how much of that is kept for resends. */
import pg from 'pg';
import sharp from 'sharp';
import { uploadKey } from '../../src/contract/platform/files';
import { circleRing, DEFAULT_CENTRE, offset } from '../../src/domain/geometry/point';
import { newId } from '../../src/domain/ids';
import { sessionAs } from '../support/api';
import { reportRatio } from '../support/measure';
import { startPostgres } from '../support/postgres';
import { scratchDemo } from '../support/scratch-demo';

const SAMPLES = 200;
const CYCLE = {
  landUse: 'cropLand',
  cropCycle: 'corn',
  startDate: '2026-03-01',
  endDate: '2099-10-01',
};

const postgres = await startPostgres();
const edafo = await scratchDemo({ DATABASE_URL: postgres.url });
const database = new pg.Client(postgres.url);

/** Tables with their indexes, without the dead rows whose room would be used again. */
async function sizes(): Promise<{ keys: number; total: number }> {
  await database.query('vacuum full');
  const { rows } = await database.query<{ keys: number; total: number }>(
    `select pg_total_relation_size('idempotency_keys')::float as keys,
       sum(pg_total_relation_size(relid))::float as total from pg_stat_user_tables`,
  );
  return rows[0] ?? { keys: NaN, total: NaN };
}

try {
  await database.connect();
  const sampler = await sessionAs(edafo.url, 'sampler');
  const client = (await sessionAs(edafo.url, 'owner')).user.commercialOrganizationId;
  const general = await sessionAs(edafo.url, 'general');
  const { codes } = await general.post<{ codes: string[] }>('kits/generate', { count: SAMPLES });
  const areaId = newId();
  const polygon = circleRing(DEFAULT_CENTRE, 140).filter((_corner, step) => step % 3 === 0);
  await sampler.post('soilAreas/create-area', { _id: areaId, client, name: 'Measured', polygon });
  await sampler.post('crops/update-crop-cycle', { ...CYCLE, area: areaId });

  /** Under a key, as the phone sends everything. */
  async function send(path: string, body: FormData | object, key = newId()): Promise<void> {
    const response = await fetch(`${edafo.url}/api/${path}`, {
      method: 'POST',
      headers: { authorization: sampler.token, 'idempotency-key': key },
      body: body instanceof FormData ? body : JSON.stringify(body),
    });
    const reply = (await response.json()) as { reason?: string };
    if ((reply.reason ?? 'done') !== 'done') throw new Error(`${path}: ${reply.reason}`);
  }

  async function pointAt(index: number): Promise<object> {
    const noise = { type: 'gaussian', mean: 110, sigma: 18 } as const;
    const create = { width: 16, height: 16, channels: 3, background: '#000', noise } as const;
    const [id, form] = [newId(), new FormData()];
    form.set('_id', id);
    form.set('file', new Blob([new Uint8Array(await sharp({ create }).jpeg().toBuffer())]));
    await send('samples/upload-image', form, uploadKey(id));
    const place = offset(DEFAULT_CENTRE, index * 5, 0);
    return { ...place, subSamplePhoto: `files/${id}`, date: new Date() };
  }

  const before = await sizes();
  for (const folio of codes) {
    const sample = { _id: newId(), areaId, tracingStatus: 'INITIAL', phenologicalStage: 'Bloom' };
    await send('samples/start', sample);
    const subsamples = [];
    for (let index = 0; index < 15; index++) subsamples.push(await pointAt(index));
    const taken = { folio, subsamples, dateTaken: new Date() };
    await send('soilAreas/finish-sampling-v2', { ...sample, ...taken });
  }
  const after = await sizes();
  const each = (part: 'keys' | 'total'): number => (after[part] - before[part]) / SAMPLES;
  reportRatio(
    'Keys and replies, beside all that a sample takes',
    [each('keys'), each('total')],
    'B',
  );
} finally {
  await database.end();
  await edafo.stop().finally(postgres.stop);
}
