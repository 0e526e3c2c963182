import type { Command, Outbox, Unsent } from '../client/persistence';
import { isRecord } from '../contract/toolkit';
import { discardSampling, finishSampling, startSampling } from '../contract/sampling/sampling';
import { newId } from '../domain/ids';
import type { OutboxStore } from './outbox-state';
import { infoOf, unsentStartsOf, validCommand } from './commands';
import type { Device } from './device';
import { importItem } from './import-item';
import { dependantsOf } from './send-order';
import { project } from './projection';

function withoutPhoto(value: unknown, photoId: string): unknown {
  const isIt = (inner: unknown): boolean =>
    typeof inner === 'string' && inner.endsWith(`files/${photoId}`);
  if (Array.isArray(value)) {
    const kept = value.filter((inner) => !(isRecord(inner) && isIt(inner.img)));
    return kept.map((inner) => withoutPhoto(inner, photoId));
  }
  if (!isRecord(value)) return value;
  const kept = Object.entries(value).filter(([, inner]) => !isIt(inner));
  return Object.fromEntries(kept.map(([key, inner]) => [key, withoutPhoto(inner, photoId)]));
}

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

  /** An item names the area that it is in, and would restore that one, so a move must change it. */
  async function areaAfter(seq: number, changes: Partial<Command>): Promise<Unsent['area']> {
    const items = await queue.all();
    const item = items.find((one) => one.seq === seq);
    if (!item) return null;
    const { areaId } = infoOf({ ...item, ...changes });
    if (areaId === infoOf(item).areaId) return item.area;
    return (await (await project(device, items)).get('area', areaId)) ?? null;
  }

  /** The server may have been told that the sample began, and would keep it open for ever. */
  async function cancelOpenSample(finish: Unsent, items: Unsent[], reason: string): Promise<void> {
    const { areaId } = infoOf(finish);
    const isTakenUp = items.some(
      (later) =>
        later.seq > finish.seq &&
        [startSampling.path, finishSampling.path].includes(later.path) &&
        infoOf(later).areaId === areaId,
    );
    if (isTakenUp) return;
    const { madeAt, distributor, clientId, area } = finish;
    const command = { path: discardSampling.path, input: { areaId, reason }, key: newId() };
    const nothingSent = { photoIds: [], uploaded: [], before: [], refusal: null };
    await queue.add({ ...command, ...nothingSent, madeAt, distributor, clientId, area }, {});
  }

  return {
    async fix(seq, { withoutPhoto: photoId, before, ...changes } = {}) {
      const fixedArea = await areaAfter(seq, changes);
      await queue.change(seq, (item): Partial<Unsent> => {
        // Any other item may have reached the server already, and must keep its key.
        const isStuckAtPhoto = photoId !== undefined && photoId === item.failures?.photoId;
        if (!item.refusal && !isStuckAtPhoto) return {};
        const { path = item.path, input = item.input } = changes;
        return {
          ...validCommand({ path, input: photoId ? withoutPhoto(input, photoId) : input }),
          // The server keeps a refusal under the old key.
          key: newId(),
          area: fixedArea,
          before: before?.map(validCommand) ?? item.before,
          photoIds: item.photoIds.filter((other) => other !== photoId),
          // The server may have lost them, as after a restore. Sending one again adds nothing.
          uploaded: item.refusal?.reason === 'not_found' ? [] : item.uploaded,
          refusal: null,
          failures: undefined,
          isPaused: false,
        };
      });
      await onChange();
    },
    async setPaused(seq, isPaused) {
      await queue.change(seq, () => ({ isPaused }));
      await onChange();
    },
    dependantsOf: (seq) => dependantsOf(outboxStore.state().items ?? [], seq),
    async discard(seq, reason = 'Discarded') {
      const items = await queue.all();
      const finish = items.find((item) => item.seq === seq && item.path === finishSampling.path);
      const dependants = dependantsOf(items, seq).map((item) => item.seq);
      await queue.remove([seq, ...dependants, ...(finish ? unsentStartsOf(finish, items) : [])]);
      // Afterwards, because discarding is how a user makes room on a full device.
      if (finish) await cancelOpenSample(finish, items, reason);
      await onChange();
    },
    photo: queue.photo,
    exportItems: queue.all,
    importItem: (saved, photo) => importItem(queue, saved, photo).finally(onChange),
  };
}
