import { isRecord } from '../../../contract/toolkit';
import type { Queries } from '../db/database';
import type { BoundCall } from './handler';
import { maskReply } from './mask';
import { Refusal } from './refusal';

/** Turns a reply into what is kept for a resend, and back. */
export interface ReplyForm {
  shorten: (reply: object) => object;
  expand: (kept: object) => Promise<object>;
}

type Reply = Record<string, unknown>;

const idOf = (record: unknown): unknown => (isRecord(record) ? record._id : record);

/** Keeps only the ids of the records that can be read again. A resend gets them as they are by then. */
export function replyForm({ rereads }: BoundCall, db: Queries): ReplyForm {
  return {
    shorten(reply) {
      const short: Reply = { ...reply };
      for (const { field } of rereads) {
        const held = short[field];
        short[field] = Array.isArray(held) ? held.map(idOf) : idOf(held);
      }
      return short;
    },
    async expand(kept) {
      const reply: Reply = { ...kept };
      for (const { field, struct, read } of rereads) {
        const held = reply[field];
        // A refusal has no record, and an earlier release kept it whole.
        const ids = [held].flat().filter((id) => typeof id === 'string');
        if (ids.length === 0) continue;
        const records = await read(db, ids);
        // One is gone, or no longer the caller's to see.
        if (records.length < ids.length) throw new Refusal('already_done');
        const masked = records.map((record) => maskReply(struct, record));
        reply[field] = Array.isArray(held) ? masked : masked[0];
      }
      return reply;
    },
  };
}
