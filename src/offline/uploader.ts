import { ApiError, reasonOf } from '../client/api-error';
import type { Connection } from '../client/connection';
import type { Unsent } from '../client/persistence';
import { uploadImage, uploadKey } from '../contract/platform/files';
import type { Device } from './device';

/** Sends the photos of one pass through the outbox, and keeps the link busy with those that come next. */
export interface Uploader {
  /** Resolves once the server has the photo. Rejects with the failure of a try that had the link to itself. */
  send: (seq: number, id: string) => Promise<void>;
  /** Whether the server has taken the photo during this pass. */
  hasSent: (id: string) => boolean;
  /** Starts no more, and resolves when those on their way have ended. */
  finish: () => Promise<void>;
}

/** A browser opens six connections to a server, and the commands and the screens need one. */
const MOST_AT_ONCE = 5;

/** Safari 26.5 uploads a file that comes from IndexedDB as an empty body, so a copy is sent. */
export async function upload(direct: Connection, id: string, stored?: Blob): Promise<void> {
  // A browser that has lost a blob's file would fail the request as if there were no signal.
  const bytes = await stored?.arrayBuffer().catch(() => undefined);
  if (!bytes) throw new ApiError('not_an_image');
  const file = new Blob([bytes], { type: stored?.type });
  try {
    await direct.call(uploadImage, { _id: id, file }, { key: uploadKey(id) });
  } catch (error) {
    if (reasonOf(error) !== 'already_exists') throw error;
  }
}

/**
 * How many uploads may share the link after one has taken so long. More at once only fill the waits
 * for replies. Once the link is full they slow each other, and everything else, towards a timeout.
 */
function widthAfter(width: number, milliseconds: number, quick: number): number {
  if (milliseconds <= quick) return Math.min(width + 1, MOST_AT_ONCE);
  return milliseconds > 2 * quick ? 1 : Math.max(width - 1, 1);
}

/** `waiting` are the items that the pass expects to send, in their order. */
export function createUploader(
  { direct, queue, timing }: Device,
  waiting: readonly Unsent[],
): Uploader {
  const line = waiting.flatMap(({ seq, photoIds, uploaded }) =>
    photoIds.filter((id) => !uploaded.includes(id)).map((id) => ({ seq, id })),
  );
  const onTheirWay = new Map<string, Promise<void>>();
  const sent = new Set<string>();
  const failed = new Set<string>();
  let width = 1;
  let isHeld = false;

  /** The photo is read only now, so memory holds no more of them than are on their way. */
  async function transfer(seq: number, id: string): Promise<void> {
    const photo = await queue.photo(id);
    const start = performance.now();
    await upload(direct, id, photo);
    width = widthAfter(width, performance.now() - start, timing.quickUpload);
    sent.add(id);
    // Only a saving: with storage full the photo is sent again, and the server keeps it once.
    await queue
      .change(seq, (now) => ({ uploaded: [...new Set([...now.uploaded, id])] }))
      .catch(() => undefined);
  }

  /** The user may have set the item aside, or dropped it or the photo, since the pass began. */
  async function transferIfWanted(seq: number, id: string): Promise<void> {
    const item = await queue.get(seq);
    if (item?.photoIds.includes(id) && !item.isPaused) await transfer(seq, id);
  }

  /** Never rejects. */
  function track(id: string, work: Promise<void>): Promise<void> {
    const ended = work
      .catch(() => {
        failed.add(id);
        width = 1;
      })
      .then(() => {
        onTheirWay.delete(id);
        sendAhead();
      });
    onTheirWay.set(id, ended);
    return ended;
  }

  function sendAhead(): void {
    while (!isHeld && width > 1 && onTheirWay.size < width) {
      const next = line.shift();
      if (!next) return;
      const { seq, id } = next;
      const isTried = sent.has(id) || failed.has(id) || onTheirWay.has(id);
      if (!isTried) void track(id, transferIfWanted(seq, id));
    }
  }

  /** Lets the link empty, by keeping those that end from starting others. */
  async function quieten(): Promise<void> {
    isHeld = true;
    await Promise.all(onTheirWay.values());
    isHeld = false;
  }

  return {
    async send(seq, id) {
      await onTheirWay.get(id);
      if (sent.has(id)) return;
      await quieten();
      const work = transfer(seq, id);
      await track(id, work);
      await work;
    },
    hasSent: (id) => sent.has(id),
    async finish() {
      line.length = 0;
      await quieten();
    },
  };
}
