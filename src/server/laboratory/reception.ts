import { and, desc, eq, gt, notExists } from 'drizzle-orm';
import type * as calls from '../../contract/laboratory/laboratory';
import { parseKitCode } from '../../domain/kits';
import { nextCode, takeTurn } from '../platform/db/numbering';
import { insertRow, type Row } from '../platform/db/rows';
import { analyses, kits, samples } from '../platform/db/schema';
import type { Context, Handler } from '../platform/http/handler';
import { Refusal } from '../platform/http/refusal';
import { loadSample } from '../sampling/samples/queries';
import { IS_PUBLISHED, moveSample, type SampleRow } from '../sampling/samples/status';

/** Seven digits with no leading zero, which a spreadsheet would drop. */
const FIRST_FOLIO = '1000001';
const BATCH_WINDOW_MS = 12 * 3_600_000;

type Analysis = Row<typeof analyses>;

export async function addAnalysis(
  { db, unscoped, now }: Context,
  of: Pick<Analysis, 'organizationId' | 'laboratoryId' | 'type'>,
): Promise<Analysis> {
  const folio = await nextCode(unscoped, analyses.folio, FIRST_FOLIO);
  return insertRow(db, analyses, { ...of, folio, createdAt: now });
}

/** A client's kits of one type that arrive together share a folio, until it has a published result. */
async function analysisFor(context: Context, sample: SampleRow): Promise<string> {
  const { db, unscoped, now } = context;
  const { organizationId, laboratoryId, tracingStatus: type } = sample;
  if (!laboratoryId) throw new Refusal('no_laboratory');
  await takeTurn(unscoped, `analysis ${organizationId}`);

  const published = db
    .select({ id: samples.id })
    .from(samples)
    .where(and(eq(samples.analysisId, analyses.id), IS_PUBLISHED));
  const [open] = await db
    .select()
    .from(analyses)
    .where(
      and(
        eq(analyses.organizationId, organizationId),
        eq(analyses.laboratoryId, laboratoryId),
        eq(analyses.type, type),
        gt(analyses.createdAt, new Date(now.getTime() - BATCH_WINDOW_MS)),
        notExists(published),
      ),
    )
    .orderBy(desc(analyses.createdAt))
    .limit(1);
  return (open ?? (await addAnalysis(context, { organizationId, laboratoryId, type }))).id;
}

export const receiveKit: Handler<typeof calls.receiveKit> = async (context) => {
  const { db, input, now } = context;
  const [found] = await db
    .select({ sample: samples })
    .from(samples)
    .innerJoin(kits, eq(kits.id, samples.kitId))
    .where(eq(kits.code, parseKitCode(input.code) ?? ''))
    .for('no key update', { of: samples });
  if (!found) throw new Refusal('kit_invalid');
  const { sample } = found;
  if (sample.status === 'REJECTED') throw new Refusal('wrong_status');
  if (sample.receivedAt) throw new Refusal('already_received');

  const analysisId = await analysisFor(context, sample);
  await moveSample(context, sample, 'RECEIVED', { analysisId, receivedAt: now });
  return { sample: await loadSample(db, sample.id) };
};
