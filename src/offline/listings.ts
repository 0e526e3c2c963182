import { listAreasForMap, MAP_PAGE_SIZE, searchAreas, type Area } from '../contract/farms/areas';
import { listClients, listProspects, type Client } from '../contract/farms/clients';
import { PAGE_SIZE, type Call, type InputOf } from '../contract/toolkit';
import { listAreaLog, listClientLog, type LogEntry } from '../contract/farms/logbook';
import { listSampleSummaries, type SampleHeading } from '../contract/sampling/sample-summaries';
import { listAreaSamples, listSamples, LONG_PAGE_SIZE } from '../contract/sampling/samples';
import { localDay } from '../domain/dates';
import { matches, sortKey } from '../domain/text';
import type { AnyRecord, Kind, Records } from './records';

/** How the device answers a paged list from its own records. */
export interface Listing<Input = object, Item = AnyRecord> {
  kind: Kind;
  /** The area or the client that the list is of. With neither, it is of the distributor. */
  scope: (input: Input) => { areaId?: string; clientId?: string };
  includes: (item: Item, input: Input) => boolean;
  /** A search or a filter, whose reply says nothing of what else there is. */
  isNarrowed?: (input: Input) => boolean;
  /** Its items are sorted by this text. */
  rank: (item: Item) => string;
  isNewestFirst?: boolean;
  pageSize?: number;
}

function listing<C extends Call, K extends Kind>(
  call: C,
  kind: K,
  rest: Omit<Listing<InputOf<C>, Records[K]>, 'kind'>,
): [string, Listing] {
  return [call.path, { kind, ...rest } as Listing];
}

const areas = {
  scope: ({ organizationId }: { organizationId: string }) => ({ clientId: organizationId }),
  rank: ({ name }: Area) => sortKey(name),
};

const samples = {
  isNewestFirst: true,
  /** A round that is not due yet waits at the end. */
  rank: ({ startDate, dueDate }: SampleHeading) =>
    startDate ?? (dueDate && dueDate <= localDay() ? dueDate : ''),
};

const filteredSamples: Omit<Listing<InputOf<typeof listSamples>, SampleHeading>, 'kind'> = {
  ...samples,
  scope: ({ areaId, client }) => ({ areaId, clientId: client }),
  includes: (sample, { areaId, status = 'ALL', search = '', folio = '' }) =>
    (!areaId || sample.soilArea?._id === areaId) &&
    (status === 'ALL' || sample.status === status) &&
    (sample.folioAnalysis ?? '').includes(folio) &&
    (matches(sample.name, search) ||
      !!sample.container?.code.includes(search.replace(/[\s-]/g, ''))),
  isNarrowed: ({ status = 'ALL', search, folio }) => status !== 'ALL' || !!search || !!folio,
};

const entries = { isNewestFirst: true, rank: ({ date }: LogEntry) => date };
const isOfType = (entry: LogEntry, type?: string): boolean =>
  type !== 'PROSPECT' || entry.type === type;
const isProspectsOnly = ({ type }: { type?: string }): boolean => type === 'PROSPECT';

function companies(
  isProspect: boolean,
): Omit<Listing<InputOf<typeof listClients>, Client>, 'kind'> {
  return {
    scope: () => ({}),
    includes: (client, { search = '', sellerId }) =>
      client.isProspect === isProspect &&
      matches(`${client.companyName} ${client.name} ${client.lastName}`, search) &&
      (!sellerId || client.sellerIds.includes(sellerId)),
    rank: ({ companyName }) => sortKey(companyName),
  };
}

export const LISTINGS = new Map([
  listing(listAreasForMap, 'area', {
    ...areas,
    includes: ({ archived }) => !archived,
    pageSize: MAP_PAGE_SIZE,
  }),
  listing(searchAreas, 'area', {
    ...areas,
    includes: (area, { name = '', archived = false }) =>
      area.archived === archived && matches(area.name, name),
    isNarrowed: () => true,
  }),
  listing(listSamples, 'sample', filteredSamples),
  listing(listSampleSummaries, 'summary', filteredSamples),
  listing(listAreaSamples, 'sample', {
    ...samples,
    scope: ({ id }) => ({ areaId: id }),
    includes: ({ soilArea }, { id }) => soilArea?._id === id,
    pageSize: LONG_PAGE_SIZE,
  }),
  listing(listAreaLog, 'entry', {
    ...entries,
    scope: ({ areaId }) => ({ areaId }),
    includes: (entry, { areaId, type }) => entry.soilArea === areaId && isOfType(entry, type),
    isNarrowed: isProspectsOnly,
  }),
  listing(listClientLog, 'entry', {
    ...entries,
    scope: ({ client }) => ({ clientId: client }),
    includes: (entry, { type }) => isOfType(entry, type),
    isNarrowed: isProspectsOnly,
  }),
  listing(listClients, 'client', companies(false)),
  listing(listProspects, 'client', companies(true)),
]);

export const pageIn = (input: object): number => (input as { page?: number }).page ?? 0;

export function pageOf(list: Listing, records: readonly AnyRecord[], input: object): AnyRecord[] {
  const { pageSize = PAGE_SIZE } = list;
  const ranked = records
    .filter((record) => list.includes(record, input))
    .map((record) => ({ record, rank: list.rank(record) }))
    .sort((a, b) => Number(a.rank > b.rank) - Number(a.rank < b.rank));
  if (list.isNewestFirst) ranked.reverse();
  const start = pageIn(input) * pageSize;
  return ranked.slice(start, start + pageSize).map(({ record }) => record);
}
