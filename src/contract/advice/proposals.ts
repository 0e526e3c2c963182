import { PROTOCOL_STATUSES } from '../../domain/protocol-status';
import {
  accepting,
  choice,
  defineCall,
  defineDownload,
  id,
  isRecord,
  list,
  name,
  optional,
  page,
  reportFields,
  search,
  shape,
} from '../toolkit';
import { farmUnit, proposal, protocol, protocolDetail } from './proposal';

const reading = {
  method: 'POST',
  access: 'viewProfits',
  effect: 'read',
  topics: ['proposals', 'samples'],
} as const;
const protocols = shape({ profits: list(protocol) });

export const listProtocols = defineCall({
  ...reading,
  method: 'GET',
  path: 'profit/{organizationId}/{page}',
  summary: "An organisation's treatment protocols, newest first, from page 0",
  request: shape({ organizationId: id, page }),
  response: protocols,
});

export const filterProtocols = defineCall({
  ...reading,
  path: 'profit/get-profit-filtered',
  summary: "A client's protocols by status and by name or code, newest first, from page 0",
  request: shape({
    clientId: id,
    page,
    status: optional(choice(['ALL', ...PROTOCOL_STATUSES])),
    name: search,
  }),
  response: protocols,
});

const versions = {
  ...reading,
  request: shape({ profitId: id }),
  response: protocolDetail,
} as const;

export const getProtocol = defineCall({
  ...versions,
  path: 'profit/profit-versions-detail-by-id',
  summary: 'A protocol with all its versions. `profitId` is the protocol',
});

export const getProtocolVersions = defineCall({
  ...versions,
  path: 'profit/profit-versions-by-id',
  summary: 'The same as the detail',
});

export const getProposal = defineCall({
  ...reading,
  path: 'profit/profit-by-id',
  summary: 'One version, with its protocol. `profitId` is the version',
  request: shape({ profitId: id }),
  response: shape({ profit: proposal, profitVersion: protocol }),
});

export const searchFarmUnits = defineCall({
  method: 'POST',
  path: 'soilAreas/farm-units-project-search',
  summary: "A client's areas that grow one of `crops` now, by name, from page 0",
  access: 'viewFarm',
  effect: 'read',
  topics: ['areas'],
  request: accepting(
    shape({ client: id, crops: optional(list(name, { max: 50 })), search, page }),
    (body) =>
      isRecord(body)
        ? { ...body, crops: body.crops ?? (body.crop ? [body.crop].flat() : undefined) }
        : body,
  ),
  response: shape({ farmUnitList: list(farmUnit) }),
});

export const downloadProposal = defineDownload({
  path: 'reports/proposals/{id}',
  summary: 'The PDF of one version of a protocol',
  contentType: 'application/pdf',
  request: shape({ id, ...reportFields }),
});
