import type { Unsent } from '../client/persistence';
import type { Call, ReplyOf } from '../contract/toolkit';
import { listKitCodes } from '../contract/sampling/kits';
import { infoOf } from './commands';
import { LISTINGS, pageIn } from './listings';
import type { Projection } from './projection';
import { clientOf, recordFields, withRecords, type AnyRecord } from './records';

/** The server's reply with the unsent work on top: changed records in place, and new ones first. */
export function overlay(view: Projection, call: Call, input: object, reply: unknown): object {
  const shown = withRecords(
    call,
    reply,
    (kind, record) => view.changed(kind, record._id) ?? record,
  );
  const list = LISTINGS.get(call.path);
  const [[field] = []] = recordFields(call);
  if (!list || !field || pageIn(input) > 0) return shown;

  const page = (shown as Record<string, AnyRecord[]>)[field] ?? [];
  const { clientId } = list.scope(input);
  const added = view
    .made(list.kind)
    .filter(
      (record) => (!clientId || clientOf(record) === clientId) && list.includes(record, input),
    )
    .filter(({ _id }) => !page.some((other) => other._id === _id));
  return { ...shown, [field]: [...added, ...page] };
}

/** The kits that unsent samples are in. A refused one's code may have been mistyped, so it is free. */
export function kitsIn(items: readonly Unsent[]): Set<string> {
  const taken = new Set<string>();
  for (const { kits, freedKits } of items.filter(({ refusal }) => !refusal).map(infoOf)) {
    for (const code of kits) taken.add(code);
    for (const code of freedKits) taken.delete(code);
  }
  return taken;
}

export function withoutUnsentKits(items: readonly Unsent[], call: Call, reply: object): object {
  if (call !== listKitCodes) return reply;
  const taken = kitsIn(items);
  const { containers } = reply as ReplyOf<typeof listKitCodes>;
  return { containers: containers.filter(({ code }) => !taken.has(code)) };
}

/** Whether a call's input names a record that only this device has. */
export function namesUnsent(items: readonly Unsent[], input: object): boolean {
  const made = new Set<unknown>(items.flatMap((item) => infoOf(item).makes));
  return Object.values(input)
    .flat()
    .some((value) => made.has(value));
}
