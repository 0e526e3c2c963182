import { and, desc, eq, inArray } from 'drizzle-orm';
import type * as calls from '../../../contract/advice/proposals';
import { round } from '../../../domain/numbers';
import { areasInUse } from '../../farms/areas/queries';
import { distributorOf } from '../../platform/db/farms';
import { find, only } from '../../platform/db/rows';
import { paged } from '../../platform/db/paging';
import { containing } from '../../platform/db/search';
import { areas, distributors, organizations, proposals, protocols } from '../../platform/db/schema';
import type { DownloadHandler, Handler } from '../../platform/http/handler';
import { openReport, reportLink } from '../../platform/pdf/links';
import { makePdf } from '../../platform/pdf/make-pdf';
import { loadProtocol } from './detail';
import { presentProtocols } from './protocols';
import { versionReply } from './reply';
import { FARM_UNIT } from './units';

export const filterProtocols: Handler<typeof calls.filterProtocols> = async ({ db, input }) => {
  const { clientId, status = 'ALL', name, page } = input;
  await find(db, organizations, clientId);
  const query = db
    .select()
    .from(protocols)
    .where(
      and(
        eq(protocols.organizationId, clientId),
        status === 'ALL' ? undefined : eq(protocols.status, status),
        containing(protocols.search, name),
      ),
    )
    .orderBy(desc(protocols.code));
  return { profits: await presentProtocols(db, await paged(query, page)) };
};

export const listProtocols: Handler<typeof calls.listProtocols> = ({ input, ...context }) =>
  filterProtocols({ ...context, input: { clientId: input.organizationId, page: input.page } });

export const getProtocol: Handler<typeof calls.getProtocol> = (context) =>
  loadProtocol(context.db, context.input.profitId, (path) => reportLink(context, path));

export const getProtocolVersions: Handler<typeof calls.getProtocolVersions> = getProtocol;

export const getProposal: Handler<typeof calls.getProposal> = async (context) => {
  const { id, protocolId } = await find(context.db, proposals, context.input.profitId);
  return versionReply(context, protocolId, id);
};

export const searchFarmUnits: Handler<typeof calls.searchFarmUnits> = async ({ db, input }) => {
  await find(db, organizations, input.client);
  const growing = input.crops?.length ? inArray(FARM_UNIT.crop, input.crops) : undefined;
  const query = db
    .select(FARM_UNIT)
    .from(areas)
    .where(and(areasInUse(input.client, input.search), growing))
    .orderBy(areas.sortKey, areas.id);
  return {
    farmUnitList: (await paged(query, input.page)).map((unit) => ({
      ...unit,
      ha: round(unit.ha, 2),
    })),
  };
};

export const downloadProposal: DownloadHandler<typeof calls.downloadProposal> = async (context) => {
  const report = await openReport(context);
  const { db, input } = report;
  return makePdf(report, 'proposalReport', async () => {
    const { protocolId } = await find(db, proposals, input.id);
    const { profitVersion: protocol, profits } = await loadProtocol(db, protocolId, String);
    const proposal = only(profits.filter(({ _id }) => _id === input.id));
    const farm = await find(db, organizations, protocol.client);
    const parties = {
      client: farm.name,
      distributor: (await find(db, distributors, distributorOf(farm))).name,
    };
    return {
      content: { protocol, proposal, parties },
      filename: `edafo-${protocol.code}-${proposal.version}.pdf`,
    };
  });
};
