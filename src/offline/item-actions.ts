import type { Outbox } from '../client/persistence';
import type { Device } from './device';
import type { OutboxStore } from './outbox-state';
import { dependantsOf } from './send-order';

type ItemActions = Pick<
  Outbox,
  'fix' | 'setPaused' | 'dependantsOf' | 'discard' | 'photo' | 'exportItems' | 'importItem'
>;

/** What a person can do to the items in the outbox. */
export function itemActions(
  device: Device,
  outboxStore: OutboxStore,
  onChange: () => Promise<void>,
): ItemActions {
  const { queue } = device;

  // Seldom needed, and never by the first screen.
  const repairs = () => import('./repairs');

  return {
    async fix(seq, fix) {
      await (await repairs()).fixItem(device, seq, fix);
      await onChange();
    },
    async setPaused(seq, isPaused) {
      await queue.change(seq, () => ({ isPaused }));
      await onChange();
    },
    dependantsOf: (seq) => dependantsOf(outboxStore.state().items ?? [], seq),
    async discard(seq, reason) {
      await (await repairs()).discardItem(queue, seq, reason);
      await onChange();
    },
    photo: queue.photo,
    exportItems: queue.all,
    importItem: async (saved, photo) =>
      (await repairs()).importItem(queue, saved, photo).finally(onChange),
  };
}
