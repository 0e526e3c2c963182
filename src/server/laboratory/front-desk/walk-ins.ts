import { and, desc, eq, inArray, isNull, or } from 'drizzle-orm';
import type * as calls from '../../../contract/laboratory/front-desk';
import { groupBy } from '../../../domain/group';
import { newId } from '../../../domain/ids';
import { hasResults } from '../../../domain/sample-status';
import { insertMany } from '../../platform/db/bulk';
import { paged } from '../../platform/db/paging';
import { analyses, kits, organizations, reportLinks, samples } from '../../platform/db/schema';
import { containing } from '../../platform/db/search';
import type { Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { newKitCodes } from '../../sampling/kits/codes';
import { addReceivedSamples } from '../../sampling/samples/status';
import { testsOf } from '../catalogue/tests';
import { laboratoryOf } from '../laboratory';
import { addAnalysis } from '../reception';
import { addCustomer, findCustomer, presentCustomer } from './customers';
import { presentLink } from './sharing';

export const registerWalkIn: Handler<typeof calls.registerWalkIn> = async (context) => {
  const { db, unscoped, input, now } = context;
  const { testIds, tracingStatus, plantPart = null, depth, crop = '', notes = '' } = input;
  const laboratoryId = await laboratoryOf(context, input.laboratoryId);
  const listed = await testsOf(db, laboratoryId);
  if (!testIds.every((id) => listed.some(({ _id }) => _id === id))) throw new Refusal('not_found');
  const customer = input.customerId
    ? await findCustomer(db, input.customerId)
    : await addCustomer(context, laboratoryId, { ...input, name: input.name ?? '' });
  if (customer.laboratoryId !== laboratoryId) throw new Refusal('not_found');

  const organizationId = customer.id;
  const codes = await newKitCodes(context, input.bags.length);
  const bags = codes.map((kit, index) => ({
    _id: newId(),
    kitId: newId(),
    kit,
    name: input.bags[index] ?? '',
  }));
  const analysis = await addAnalysis(context, {
    organizationId,
    laboratoryId,
    type: tracingStatus,
  });
  const owners = { laboratoryId, organizationId, createdAt: now };
  await insertMany(
    unscoped,
    kits,
    bags.map(({ kitId, kit }) => ({ ...owners, id: kitId, code: kit, status: 'used' as const })),
  );
  const shared = {
    ...owners,
    ...{ testIds, tracingStatus, crop, notes },
    sampleType: plantPart ? ('VEGETABLE' as const) : ('CLASSIC' as const),
    vegetableType: plantPart,
    depthTopCm: depth?.top ?? null,
    depthCm: depth?.bottom ?? null,
    analysisId: analysis.id,
  };
  await addReceivedSamples(
    context,
    bags.map(({ _id, kitId, name }) => ({ ...shared, id: _id, kitId, fieldName: name })),
  );
  return { folio: analysis.folio, samples: bags };
};

export const listWalkIns: Handler<typeof calls.listWalkIns> = async (context) => {
  const { db, input } = context;
  const query = db
    .select({ analysis: analyses, customer: organizations })
    .from(analyses)
    .innerJoin(organizations, eq(organizations.id, analyses.organizationId))
    .where(
      and(
        eq(organizations.laboratoryId, await laboratoryOf(context, input.laboratoryId)),
        or(
          containing(organizations.search, input.search),
          containing(analyses.folio, input.search),
        ),
      ),
    )
    .orderBy(desc(analyses.folio));
  const rows = await paged(query, input.page);
  const ids = rows.map(({ analysis }) => analysis.id);
  const bags = await db
    .select({ analysisId: samples.analysisId, status: samples.status, code: kits.code })
    .from(samples)
    .innerJoin(kits, eq(kits.id, samples.kitId))
    .where(inArray(samples.analysisId, ids))
    .orderBy(kits.code);
  const links = await db
    .select()
    .from(reportLinks)
    .where(and(inArray(reportLinks.analysisId, ids), isNull(reportLinks.revokedAt)))
    .orderBy(reportLinks.createdAt);
  const bagsOf = groupBy(bags, ({ analysisId }) => analysisId);
  return {
    folios: rows.map(({ analysis, customer }) => {
      const own = bagsOf.get(analysis.id) ?? [];
      return {
        folio: analysis.folio,
        receivedAt: analysis.createdAt.toISOString(),
        customer: presentCustomer(customer),
        kits: own.map(({ code }) => code),
        published: own.filter(hasResults).length,
        rejected: own.filter(({ status }) => status === 'REJECTED').length,
        links: links.filter(({ analysisId }) => analysisId === analysis.id).map(presentLink),
      };
    }),
  };
};
