import { ApiError } from '../client/api-error';
import type { CallOptions } from '../client/connection';
import type { Command, Attachments, Unsent } from '../client/persistence';
import { discardSampling } from '../contract/sampling/sampling';
import type { Call } from '../contract/toolkit';
import type { OutboxStore } from './outbox-state';
import { hasLostArea, infoOf, unsentStartsOf } from './commands';
import type { Outcome } from './delivery';
import type { Device } from './device';
import { kitsIn } from './overlay';
import { project } from './projection';
import type { Sender } from './sender';
import { within } from './timing';
import { upload } from './uploader';

export interface Submitter {
  /** Resolves with the server's reply or, once the command is safely stored, with the likely one. */
  submit: (call: Call, command: Command, options: CallOptions) => Promise<unknown>;
  /** Tells a screen that is still waiting what became of its command. */
  notify: (key: string, outcome: Outcome) => void;
}

/** Behind more items than this an answer would not come in time, so nobody waits for it. */
const SHORT_QUEUE = 3;

export function createSubmitter(
  device: Device,
  outboxStore: OutboxStore,
  sender: Sender,
): Submitter {
  const { queue, connectivity, direct, timing } = device;
  const waiters = new Map<string, (outcome: Outcome) => void>();

  async function itemFor(
    command: Command,
    earlier: Unsent[],
    { photos = [] }: Attachments,
  ): Promise<Omit<Unsent, 'seq'>> {
    const {
      distributionOrganizationId: id,
      companyDistributorName: name,
      commercialOrganizationId: farm,
    } = device.account();
    const view = await project(device, earlier);
    const area = (await view.get('area', infoOf(command).areaId)) ?? null;
    const { _id, client, organizationId } = command.input as Partial<Record<string, string>>;
    const owner =
      client ?? organizationId ?? area?.client ?? (await view.get('entry', _id))?.organizationId;
    return {
      ...command,
      madeAt: new Date().toISOString(),
      distributor: id && !farm ? { id, name: name ?? '' } : null,
      clientId: owner ?? null,
      area,
      photoIds: photos.map((photo) => photo.id),
      uploaded: [],
      before: [],
      refusal: null,
    };
  }

  /** With no room on the device the server can still take the work, unless that would reorder it. */
  async function sendDirectly(
    call: Call,
    command: Command,
    { photos = [] }: Attachments,
    earlier: Unsent[],
    cause: unknown,
  ): Promise<unknown> {
    const { needs } = infoOf(command);
    const wouldOvertake = earlier
      .map(infoOf)
      .some(({ makes, areaId }) => needs.some((need) => need === areaId || makes.includes(need)));
    if (wouldOvertake) throw cause;
    try {
      for (const { id, blob } of photos) await upload(direct, id, blob);
      return await direct.call(call, command.input, { key: command.key });
    } catch (error) {
      throw error instanceof ApiError && error.isFinal ? error : cause;
    }
  }

  /** Null when there is none yet. Another tab may be the one that sends, so the store is asked too. */
  async function outcomeOf(seq: number, key: string): Promise<Outcome | null> {
    const reported = new Promise<Outcome>((resolve) => waiters.set(key, resolve));
    const outcome = await within(timing.outcome, Promise.race([reported, sender.drain()]));
    waiters.delete(key);
    if (typeof outcome === 'object') return outcome;
    const refusal = (await queue.get(seq).catch(() => undefined))?.refusal;
    return refusal ? { is: 'refused', refusal } : null;
  }

  async function store(
    call: Call,
    command: Command,
    { onQueued, ...attachments }: CallOptions,
  ): Promise<unknown> {
    const { key } = command;
    let earlier: Unsent[] = [];
    let item: Unsent;
    try {
      earlier = (await queue.all()).filter((other) => other.key !== key);
      const made = await itemFor(command, earlier, attachments);
      const taken = kitsIn(earlier);
      if (infoOf(command).kits.some((code) => taken.has(code))) throw new ApiError('kit_used');
      item = { ...made, seq: (await queue.add(made, attachments)).seq };
    } catch (error) {
      if (error instanceof ApiError && error.isFinal) throw error;
      return sendDirectly(call, command, attachments, earlier, error);
    }

    if (call === discardSampling) {
      // A sample that was begun and given up with no signal is nothing that the server needs to hear of.
      await queue.remove(unsentStartsOf(item, earlier)).catch(() => undefined);
    }

    const ahead =
      outboxStore.state().items?.filter(({ status }) => status === 'waiting').length ?? 0;
    const outcome =
      connectivity.failure() || ahead > SHORT_QUEUE
        ? void sender.drain()
        : await outcomeOf(item.seq, key);
    if (outcome?.is === 'done' && outcome.reply) return outcome.reply;
    if (outcome?.is === 'refused' && !hasLostArea(item, outcome.refusal)) {
      // The screen still has the work, and is the best place to put it right.
      await queue.remove([item.seq], attachments.draft);
      throw new ApiError(outcome.refusal.reason, undefined, outcome.refusal.fields);
    }
    if (outcome?.is !== 'done') onQueued?.();
    // It is stored, so nothing may tell the user otherwise.
    const view = await project(device, [...earlier, item]).catch(() => null);
    return view?.replies.get(key) ?? {};
  }

  return {
    async submit(call, command, options) {
      outboxStore.awaited.add(command.key);
      try {
        return await store(call, command, options);
      } finally {
        outboxStore.awaited.delete(command.key);
      }
    },
    notify: (key, outcome) => waiters.get(key)?.(outcome),
  };
}
