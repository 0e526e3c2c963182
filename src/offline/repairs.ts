import type { Command, Outbox, Unsent } from '../client/persistence';
import { isRecord } from '../contract/toolkit';
import { discardSampling, finishSampling, startSampling } from '../contract/sampling/sampling';
import { newId } from '../domain/ids';
import { infoOf, unsentStartsOf, validCommand } from './commands';
import type { Device } from './device';
import { project } from './projection';
import type { Queue } from './queue';
import { dependantsOf } from './send-order';

export { importItem } from './import-item';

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

/** An item names the area that it is in, and would restore that one, so a move must change it. */
async function areaAfter(
  device: Device,
  seq: number,
  changes: Partial<Command>,
): Promise<Unsent['area']> {
  const items = await device.queue.all();
  const item = items.find((one) => one.seq === seq);
  if (!item) return null;
  const { areaId } = infoOf({ ...item, ...changes });
  if (areaId === infoOf(item).areaId) return item.area;
  return (await (await project(device, items)).get('area', areaId)) ?? null;
}

/** The server may have been told that the sample began, and would keep it open for ever. */
async function cancelOpenSample(
  queue: Queue,
  finish: Unsent,
  items: Unsent[],
  reason: string,
): Promise<void> {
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

export async function fixItem(
  device: Device,
  ...[seq, fix = {}]: Parameters<Outbox['fix']>
): Promise<void> {
  const { withoutPhoto: photoId, before, ...changes } = fix;
  const fixedArea = await areaAfter(device, seq, changes);
  await device.queue.change(seq, (item): Partial<Unsent> => {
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
}

export async function discardItem(queue: Queue, seq: number, reason = 'Discarded'): Promise<void> {
  const items = await queue.all();
  const finish = items.find((item) => item.seq === seq && item.path === finishSampling.path);
  const dependants = dependantsOf(items, seq).map((item) => item.seq);
  await queue.remove([seq, ...dependants, ...(finish ? unsentStartsOf(finish, items) : [])]);
  // Afterwards, because discarding is how a user makes room on a full device.
  if (finish) await cancelOpenSample(queue, finish, items, reason);
}
