import { ApiError, reasonOf } from '../client/api-error';
import type { CallOptions } from '../client/connection';
import type { Unsent } from '../client/persistence';
import type { Call } from '../contract/toolkit';
import { answerLocally, recordAskedFor } from './local-reads';
import type { Device } from './device';
import { namesUnsent, overlay, withoutUnsentKits } from './overlay';
import { photoLinker } from './photo-links';
import { project } from './projection';
import { recordsIn } from './records';
import { createReplySaver } from './save-reply';
import { LATE, within } from './timing';

export type Read = (call: Call, input: object, options: CallOptions) => Promise<unknown>;

const ignore = (): undefined => undefined;

/**
 * Reads from the server while it can be reached, and otherwise from the device. Either way the unsent
 * work is on top. Storage that fails never fails a read that the server has answered.
 */
export function createReader(device: Device, unsent: () => Promise<Unsent[]>): Read {
  const { direct, copies, connectivity, timing } = device;
  const saveReply = createReplySaver(device);
  const linkPhotos = photoLinker(device.queue);

  const finished = (items: Unsent[], call: Call, reply: object): Promise<unknown> =>
    linkPhotos(call.response, withoutUnsentKits(items, call, reply), items);

  async function local(call: Call, input: object): Promise<unknown> {
    const items = await unsent();
    const reply = await answerLocally(device, await project(device, items), call, input);
    return reply && finished(items, call, reply);
  }

  async function withUnsent(call: Call, input: object, reply: unknown): Promise<unknown> {
    const items = await unsent();
    if (items.length === 0) return finished(items, call, reply as object);
    const view = await project(device, items, recordsIn(call, reply));
    return finished(items, call, overlay(view, call, input, reply));
  }

  /** The server has not reported of a record that is still in the outbox, or has lost an area that an item remembers. */
  async function unlessUnsent(call: Call, input: object, error: unknown): Promise<unknown> {
    const items = await unsent().catch(() => []);
    const named: unknown[] = Object.values(input);
    if (namesUnsent(items, input) || items.some(({ area }) => area && named.includes(area._id))) {
      const reply = await local(call, input);
      if (reply) return reply;
      throw new ApiError('not_sent_yet');
    }
    const asked = recordAskedFor(call, input);
    if (asked) await copies.forget(asked.kind, asked.id);
    throw error;
  }

  async function remote(call: Call, input: object, options: CallOptions): Promise<unknown> {
    const askedAt = Date.now();
    let reply: unknown;
    try {
      reply = await direct.call(call, input, options);
    } catch (error) {
      if (reasonOf(error) === 'not_found') return unlessUnsent(call, input, error);
      throw error;
    }
    // First, because a read of the outbox would otherwise wait for thousands of copies to be written.
    const shown = await withUnsent(call, input, reply).catch(() => reply);
    saveReply(call, input, reply, askedAt).catch(ignore);
    return shown;
  }

  return async (call, input, options) => {
    const asking = remote(call, input, options);
    asking.catch(ignore);
    if (!connectivity.failure()) {
      const hasAnswer = asking.then(
        () => true,
        (error: unknown) => !(error instanceof ApiError) || error.isFinal,
      );
      const outcome = await within(timing.read, hasAnswer);
      if (outcome !== LATE && outcome) return asking;
      // With the server well, the read is only heavy, or has a failure of its own to tell.
      const checked = connectivity.check();
      const failure = await (outcome === LATE
        ? Promise.race([checked, hasAnswer.then((has) => (has ? null : checked))])
        : checked);
      if (!failure) return asking;
    }
    return (await local(call, input).catch(ignore)) ?? asking;
  };
}
