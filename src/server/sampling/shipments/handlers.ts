import { and, asc, eq, inArray } from 'drizzle-orm';
import type * as calls from '../../../contract/sampling/shipments';
import { newId } from '../../../domain/ids';
import { parseKitCode } from '../../../domain/kits';
import type { Queries } from '../../platform/db/database';
import { find, only } from '../../platform/db/rows';
import { groupBy } from '../../../domain/group';
import { kits, laboratories, organizations, samples, shipments } from '../../platform/db/schema';
import type { Context, DownloadHandler, Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { openReport, reportLink } from '../../platform/pdf/links';
import { makePdf } from '../../platform/pdf/make-pdf';
import { loadSamples } from '../samples/queries';
import { moveSample } from '../samples/status';
import { loadShipments, type LoadedShipment } from './queries';

async function loadShipment(db: Queries, id: string): Promise<LoadedShipment> {
  return only(await loadShipments(db, eq(shipments.id, id)));
}

function linked(context: Context, shipment: LoadedShipment): calls.Shipment {
  return { ...shipment, url: reportLink(context, `reports/packing-list/${shipment._id}`) };
}

export const createShipment: Handler<typeof calls.createShipment> = async (context) => {
  const { db, input, caller, now } = context;
  if (caller.permissions.includes('sampling_hide_guide')) throw new Refusal('forbidden');
  const farm = await find(db, organizations, input.clientId);
  const codes = [...new Set(input.content.map(({ code }) => parseKitCode(code) ?? code))];
  const packed = await db
    .select({ sample: samples })
    .from(samples)
    .innerJoin(kits, eq(kits.id, samples.kitId))
    .where(and(eq(samples.organizationId, farm.id), inArray(kits.code, codes)))
    .orderBy(samples.id)
    .for('no key update', { of: samples });
  if (packed.length !== codes.length) throw new Refusal('not_found');

  const { _id: id = newId(), postalCode, kitType } = input;
  await db.insert(shipments).values({
    id,
    organizationId: farm.id,
    postalCode,
    kitType,
    createdBy: caller.userId,
    createdAt: now,
  });
  for (const { sample } of packed) await moveSample(context, sample, 'SENT', { shipmentId: id });
  return { success: true, shipment: linked(context, await loadShipment(db, id)) };
};

export const listShipments: Handler<typeof calls.listShipments> = async (context) => {
  const { db, input } = context;
  const farm = await find(db, organizations, input.clientId);
  const found = await loadShipments(db, eq(shipments.organizationId, farm.id), input.page);
  return { shipments: found.map((shipment) => linked(context, shipment)) };
};

export const getShipment: Handler<typeof calls.getShipment> = async (context) => ({
  shipment: linked(context, await loadShipment(context.db, context.input.id)),
});

export const downloadPackingList: DownloadHandler<typeof calls.downloadPackingList> = async (
  context,
) => {
  const report = await openReport(context);
  const { db, input } = report;
  return makePdf(report, 'packingList', async () => {
    const shipment = await loadShipment(db, input.id);
    const sender = await find(db, organizations, shipment.organizationId);
    const where = eq(samples.shipmentId, input.id);
    const packed = await loadSamples(db, { where, orderBy: [asc(kits.code)] });
    const parcels = [];
    for (const [id, contents] of groupBy(packed, ({ laboratory }) => laboratory?._id)) {
      if (id) parcels.push({ laboratory: await find(db, laboratories, id), samples: contents });
    }
    return {
      content: { shipment, sender, parcels },
      filename: `edafo-shipment-${shipment.reference}.pdf`,
    };
  });
};
