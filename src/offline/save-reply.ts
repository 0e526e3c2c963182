import { listAreasForMap, MAP_PAGE_SIZE } from '../contract/farms/areas';
import type { Call } from '../contract/toolkit';
import type { Device } from './device';
import { LISTINGS, pageIn } from './listings';
import { listSeenKey, replyKey } from './cache-keys';
import { recordsIn } from './records';

/** Keeps what a read has brought. Rejects if that cannot be done. */
export type SaveReply = (
  call: Call,
  input: object,
  reply: unknown,
  askedAt: number,
) => Promise<void>;

export function createReplySaver({ copies, account }: Device): SaveReply {
  /** When the first page of each client's areas was asked for. */
  const firstPages = new Map<string, number>();

  return async (call, input, reply, askedAt) => {
    await copies.keep(call, reply, askedAt);
    const whole = replyKey(call, input, account().distributionOrganizationId);
    if (whole) await copies.setCached(whole, reply);

    const list = LISTINGS.get(call.path);
    const { areaId, clientId } = list?.scope(input) ?? {};
    const scopeId = areaId ?? clientId;
    if (!list || !scopeId || list.isNarrowed?.(input)) return;
    if (call === listAreasForMap) {
      // A map with some of its areas would mislead, so only the last page makes it known.
      if (pageIn(input) === 0) firstPages.set(scopeId, askedAt);
      if (recordsIn(call, reply).length === MAP_PAGE_SIZE) return;
      await copies.prune('area', scopeId, firstPages.get(scopeId) ?? 0);
    }
    await copies.setCached(listSeenKey(list.kind, scopeId), true);
  };
}
