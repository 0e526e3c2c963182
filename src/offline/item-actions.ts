import { ApiError } from '../client/api-error';
import type { Command, Outbox, Unsent } from '../client/persistence';
import { area } from '../contract/farms/areas';
import {
  anyText,
  check,
  id,
  instant,
  isRecord,
  list,
  nullable,
  shape,
  text,
} from '../contract/toolkit';
import { newId } from '../domain/ids';
import type { OutboxStore } from './outbox-state';
import { COMMANDS, infoOf } from './commands';
import type { Device } from './device';
import { dependantsOf } from './send-order';
import { project } from './projection';

const SAVED_ITEM = shape({
  key: text(200),
  madeAt: instant,
  distributor: nullable(shape({ id, name: anyText })),
  clientId: nullable(id),
  photoIds: list(id),
});

/** A command as its call would take it, or a refusal: nothing enters the outbox unchecked. */
export function validCommand(command: unknown): Omit<Command, 'key'> {
  const [call] = (isRecord(command) && COMMANDS.get(String(command.path))) || [];
  if (!call || !isRecord(command)) throw new ApiError('invalid_input');
  const { value, faults } = check(call.request, command.input);
  if (faults) throw new ApiError('invalid_input', undefined, faults);
  return { path: call.path, input: value as object };
}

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
  'fix' | 'dependantsOf' | 'discard' | 'photo' | 'exportItems' | 'importItem'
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

  return {
    async fix(seq, { withoutPhoto: photoId, before, ...changes } = {}) {
      const fixedArea = await areaAfter(seq, changes);
      await queue.change(seq, (item): Partial<Unsent> => {
        // Any other item may have reached the server already, and must keep its key.
        if (!item.refusal) return {};
        const { path = item.path, input = item.input } = changes;
        return {
          ...validCommand({ path, input: photoId ? withoutPhoto(input, photoId) : input }),
          // The server keeps a refusal under the old key.
          key: newId(),
          area: fixedArea,
          before: before?.map(validCommand) ?? item.before,
          photoIds: item.photoIds.filter((other) => other !== photoId),
          // The server may have lost them, as after a restore. Sending one again adds nothing.
          uploaded: item.refusal.reason === 'not_found' ? [] : item.uploaded,
          refusal: null,
        };
      });
      await onChange();
    },
    dependantsOf: (seq) => dependantsOf(outboxStore.state().items ?? [], seq),
    async discard(seq) {
      const dependants = dependantsOf(await queue.all(), seq);
      await queue.remove([seq, ...dependants.map((item) => item.seq)]);
      await onChange();
    },
    photo: queue.photo,
    exportItems: queue.all,
    async importItem(saved, photo) {
      const { value, faults } = check(SAVED_ITEM, saved);
      if (faults || !isRecord(saved)) throw new ApiError('invalid_input');
      const item = {
        ...value,
        ...validCommand(saved),
        area: check(area, saved.area).value ?? null,
        before: Array.isArray(saved.before) ? saved.before.map(validCommand) : [],
        uploaded: [],
        refusal: null,
      };
      const photos = [];
      for (const photoId of item.photoIds) {
        const blob = await photo(photoId);
        if (blob) photos.push({ id: photoId, blob });
      }
      const { isNew } = await queue.add(item, { photos });
      await onChange();
      return isNew;
    },
  };
}
