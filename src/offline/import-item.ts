import { ApiError } from '../client/api-error';
import type { Outbox } from '../client/persistence';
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
import { validCommand } from './commands';
import type { Queue } from './queue';

const SAVED_ITEM = shape({
  key: text(200),
  madeAt: instant,
  distributor: nullable(shape({ id, name: anyText })),
  clientId: nullable(id),
  photoIds: list(id),
});

/** Adds an item from a file of unsent work. False when it is here already. */
export async function importItem(
  queue: Queue,
  saved: unknown,
  photo: Outbox['photo'],
): Promise<boolean> {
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
  return (await queue.add(item, { photos })).isNew;
}
