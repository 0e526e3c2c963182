import { getArea } from '../contract/farms/areas';
import { getClient } from '../contract/farms/clients';
import { getDivision } from '../contract/farms/divisions';
import type { Call, InputOf } from '../contract/toolkit';
import { KIT_PAGE_SIZE, listKitCodes } from '../contract/sampling/kits';
import { getLogEntry } from '../contract/farms/logbook';
import { getSample } from '../contract/sampling/samples';
import { getVisit } from '../contract/sampling/visits';
import type { Device } from './device';
import { LISTINGS, pageOf, type Listing } from './listings';
import { kitsKey, listSeenKey, replyKey } from './cache-keys';
import type { Projection } from './projection';
import { recordFields, recordsIn, withRecords, type AnyRecord, type Kind } from './records';

const BY_ID: readonly Call[] = [getArea, getSample, getLogEntry, getClient, getDivision, getVisit];

/** The one record that a call asks for, if it is such a call. */
export function recordAskedFor(
  call: Call,
  input: object,
): { kind: Kind; id: string; field: string } | null {
  const [[field, kind] = []] = BY_ID.includes(call) ? recordFields(call) : [];
  const { id, clientId } = input as { id?: string; clientId?: string };
  return field && kind ? { field, kind, id: id ?? clientId ?? '' } : null;
}

async function listed(
  { copies, account }: Device,
  view: Projection,
  list: Listing,
  input: object,
): Promise<AnyRecord[] | undefined> {
  const { kind } = list;
  const { areaId, clientId } = list.scope(input);
  const owner = areaId
    ? (await view.get('area', areaId))?.client
    : (clientId ?? account().distributionOrganizationId ?? '');
  if (owner === undefined) return undefined;

  const records = await view.of(kind, owner);
  const hasSeen = async (id?: string): Promise<unknown> =>
    id && copies.cached(listSeenKey(kind, id));
  const isKnown =
    (await hasSeen(owner)) ||
    (await hasSeen(areaId)) ||
    view.made('area').some(({ _id }) => _id === areaId) ||
    records.some(({ _id }) => kind === 'client' || view.changed(kind, _id));
  return isKnown ? pageOf(list, records, input) : undefined;
}

async function kitCodes(
  { copies }: Device,
  { client = '', search = '', page = 0 }: InputOf<typeof listKitCodes>,
): Promise<object | undefined> {
  const kept = (await copies.cached(kitsKey(client))) as { code: string }[] | undefined;
  if (!kept) return undefined;
  const used = new Set(await copies.usedKits());
  const digits = search.replace(/[\s-]/g, '');
  const found = kept.filter(({ code }) => code.includes(digits) && !used.has(code));
  return { containers: found.slice(page * KIT_PAGE_SIZE, (page + 1) * KIT_PAGE_SIZE) };
}

/** A reply that was kept whole, with any records in it as they are now. */
async function keptReply(
  device: Device,
  view: Projection,
  call: Call,
  input: object,
): Promise<object | undefined> {
  const key = replyKey(call, input, device.account().distributionOrganizationId);
  const reply = key && (await device.copies.cached(key));
  if (!reply) return undefined;
  const now = new Map<AnyRecord, AnyRecord | undefined>();
  for (const [kind, record] of recordsIn(call, reply))
    now.set(record, await view.get(kind, record._id));
  return withRecords(call, reply, (_kind, record) => now.get(record) ?? record);
}

/** What the device can answer to a read by itself, or undefined when it does not know. */
export async function answerLocally(
  device: Device,
  view: Projection,
  call: Call,
  input: object,
): Promise<object | undefined> {
  const asked = recordAskedFor(call, input);
  if (asked) {
    const record = await view.get(asked.kind, asked.id);
    return record && { [asked.field]: record };
  }
  const list = LISTINGS.get(call.path);
  const [[field] = []] = recordFields(call);
  if (list && field) {
    const page = await listed(device, view, list, input);
    return page && { [field]: page };
  }
  return call === listKitCodes ? kitCodes(device, input) : keptReply(device, view, call, input);
}
