import { reasonOf, type FailureReason } from '../client/api-error';
import type { OutboxState, Unsent } from '../client/persistence';
import { hasLostArea, hasEnded, infoOf } from './commands';
import { deliver, type Outcome } from './delivery';
import type { Device } from './device';
import { isDown } from './connectivity';
import { createSendOrder, readyAmong } from './send-order';
import { backOff, oneAtATime } from './timing';
import { createUploader, type Uploader } from './uploader';

export interface Sender {
  /** Sends all that can be sent. Never rejects. */
  drain: () => Promise<void>;
  stop: () => void;
}

interface Listeners {
  onProgress: (sending: OutboxState['sending']) => void;
  onOutcome: (item: Unsent, outcome: Outcome) => void;
  onFailureCounted: () => void;
}

/** These would meet every other item too. */
const AFFECT_EVERY_ITEM: readonly FailureReason[] = [
  'signed_out',
  'no_token',
  'too_many_attempts',
  'busy',
];

/** Empties the outbox, in one tab at a time. An item leaves it only when the server has answered for it. */
export function createSender(device: Device, listeners: Listeners): Sender {
  const { onProgress, onOutcome, onFailureCounted } = listeners;
  const { queue, connectivity, timing } = device;
  let failures = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;
  let finishUploads: Uploader['finish'] | undefined;

  async function needsUser(item: Unsent, refusal: { reason: string }): Promise<boolean> {
    if (!infoOf(item).isBestEffort) return true;
    return hasLostArea(item, refusal) && !hasEnded(item, await queue.all());
  }

  async function attempt(item: Unsent, uploader: Uploader): Promise<Outcome> {
    const { seq } = item;
    let outcome = await deliver(device, uploader, item, (photosSent) =>
      onProgress({ seq, photosSent }),
    );
    if (outcome.is === 'refused' && (await needsUser(item, outcome.refusal))) {
      const { refusal } = outcome;
      try {
        await queue.change(seq, () => ({ refusal }));
      } catch (error) {
        // With no room to note it the others must still go, because that is what makes room.
        outcome = { is: 'delayed', error };
      }
    } else if (outcome.is !== 'delayed') await queue.remove([seq]);
    onOutcome(item, outcome);
    return outcome;
  }

  async function countFailure(seq: number, photoId: string | undefined): Promise<void> {
    await queue
      .change(seq, (item) => ({ failures: { count: (item.failures?.count ?? 0) + 1, photoId } }))
      .then(onFailureCounted, () => undefined);
  }

  /** Resolves with whether anything is left to try again. */
  async function sendInOrder(items: Unsent[], uploader: Uploader): Promise<boolean> {
    const order = createSendOrder(device.account().distributionOrganizationId);
    let hasDelays = false;
    for (const { seq } of items) {
      if (isStopped || isDown(connectivity.failure())) return true;
      // The user may have fixed or discarded it while earlier ones were being sent.
      const item = await queue.get(seq);
      if (!item) continue;
      const status = order.statusOf(item);
      const outcome = status === 'waiting' ? await attempt(item, uploader) : null;
      if (outcome?.is === 'done') failures = 0;
      else order.hold(item, outcome?.is === 'refused' ? 'refused' : status);
      if (outcome?.is !== 'delayed') continue;

      hasDelays = true;
      // If the server is well, the fault is this item's, and the others go on.
      const reason = reasonOf(outcome.error);
      if (AFFECT_EVERY_ITEM.includes(reason)) break;
      const unreachable = await connectivity.check();
      if (unreachable === reason) break;
      if (!unreachable) await countFailure(seq, outcome.photoId);
    }
    return hasDelays;
  }

  async function pass(): Promise<boolean> {
    const items = await queue.all();
    const ready = readyAmong(items, device.account().distributionOrganizationId);
    const uploader = createUploader(device, ready);
    finishUploads = uploader.finish;
    return sendInOrder(items, uploader).finally(uploader.finish);
  }

  const drain = oneAtATime(async () => {
    clearTimeout(timer);
    let hasDelays = true;
    await device.withLock(async () => void (hasDelays = await pass())).catch(() => undefined);
    onProgress(null);
    if (hasDelays && !isStopped)
      timer = setTimeout(drain, backOff(failures++, timing.firstRetry, timing.lastRetry));
  });

  return {
    drain,
    stop() {
      isStopped = true;
      void finishUploads?.();
      clearTimeout(timer);
    },
  };
}
