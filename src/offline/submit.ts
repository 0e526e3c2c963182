import { ApiError } from '../client/api-error';
import type { CallOptions } from '../client/connection';
import type { Command, Enclosures, Unsent } from '../client/persistence';
import type { Call } from '../contract/toolkit';
import type { Board } from './board';
import { hasLostArea, traitsOf } from './commands';
import { upload, type Outcome } from './delivery';
import type { Device } from './device';
import { kitsIn } from './overlay';
import { project } from './projection';
import type { Sender } from './sender';
import { within } from './timing';

export interface Submitter {
  /** Resolves with the server's reply or, once the command is safely stored, with the likely one. */
  submit: (call: Call, command: Command, options: CallOptions) => Promise<unknown>;
  /** Tells a screen that is still waiting what became of its command. */
  hear: (key: string, outcome: Outcome) => void;
}

/** Behind more items than this a verdict would not come in time, so nobody waits for it. */
const SHORT_QUEUE = 3;

export function createSubmitter(device: Device, board: Board, sender: Sender): Submitter {
  const { queue, link, direct, timing } = device;
  const hearers = new Map<string, (outcome: Outcome) => void>();

  async function itemFor(
    command: Command,
    earlier: Unsent[],
    { photos = [] }: Enclosures,
  ): Promise<Omit<Unsent, 'seq'>> {
    const {
      distributionOrganizationId: id,
      companyDistributorName: name,
      commercialOrganizationId: farm,
    } = device.account();
    const view = await project(device, earlier);
    const area = (await view.get('area', traitsOf(command).areaId)) ?? null;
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
  async function bypass(
    call: Call,
    command: Command,
    { photos = [] }: Enclosures,
    earlier: Unsent[],
    cause: unknown,
  ): Promise<unknown> {
    const { needs } = traitsOf(command);
    const wouldOvertake = earlier
      .map(traitsOf)
      .some(({ makes, areaId }) => needs.some((need) => need === areaId || makes.includes(need)));
    if (wouldOvertake) throw cause;
    try {
      for (const photo of photos) await upload(direct, photo);
      return await direct.call(call, command.input, { key: command.key });
    } catch (error) {
      throw error instanceof ApiError && error.isFinal ? error : cause;
    }
  }

  /** Null when there is none yet. Another tab may be the one that sends, so the store is asked too. */
  async function verdictOn(seq: number, key: string): Promise<Outcome | null> {
    const heard = new Promise<Outcome>((resolve) => hearers.set(key, resolve));
    const outcome = await within(timing.verdict, Promise.race([heard, sender.drain()]));
    hearers.delete(key);
    if (typeof outcome === 'object') return outcome;
    const refusal = (await queue.get(seq).catch(() => undefined))?.refusal;
    return refusal ? { is: 'refused', refusal } : null;
  }

  async function store(
    call: Call,
    command: Command,
    { onQueued, ...enclosures }: CallOptions,
  ): Promise<unknown> {
    const { key } = command;
    let earlier: Unsent[] = [];
    let item: Unsent;
    try {
      earlier = (await queue.all()).filter((other) => other.key !== key);
      const made = await itemFor(command, earlier, enclosures);
      const taken = kitsIn(earlier);
      if (traitsOf(command).kits.some((code) => taken.has(code))) throw new ApiError('kit_used');
      item = { ...made, seq: (await queue.add(made, enclosures)).seq };
    } catch (error) {
      if (error instanceof ApiError && error.isFinal) throw error;
      return bypass(call, command, enclosures, earlier, error);
    }

    const ahead = board.state().items?.filter(({ standing }) => standing === 'waiting').length ?? 0;
    const outcome =
      link.trouble() || ahead > SHORT_QUEUE ? void sender.drain() : await verdictOn(item.seq, key);
    if (outcome?.is === 'done') return outcome.reply;
    if (outcome?.is === 'refused' && !hasLostArea(item, outcome.refusal)) {
      // The screen still has the work, and is the best place to put it right.
      await queue.remove([item.seq], enclosures.draft);
      throw new ApiError(outcome.refusal.reason, undefined, outcome.refusal.fields);
    }
    onQueued?.();
    // It is stored, so nothing may tell the user otherwise.
    const view = await project(device, [...earlier, item]).catch(() => null);
    return view?.replies.get(key) ?? {};
  }

  return {
    async submit(call, command, options) {
      board.awaited.add(command.key);
      try {
        return await store(call, command, options);
      } finally {
        board.awaited.delete(command.key);
      }
    },
    hear: (key, outcome) => hearers.get(key)?.(outcome),
  };
}
