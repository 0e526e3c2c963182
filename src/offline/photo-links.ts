import type { Unsent } from '../client/persistence';
import { anatomyOf, isRecord, type Of } from '../contract/toolkit';
import { fileIdOf } from '../domain/files';
import type { Queue } from './queue';

/** Fills a reply's links to photos that are still in the outbox, so that screens can show them. */
export type LinkPhotos = (struct: Of, reply: unknown, items: readonly Unsent[]) => Promise<unknown>;

export function photoLinker(queue: Queue): LinkPhotos {
  const urls = new Map<string, string>();

  async function urlOf(id: string): Promise<string | undefined> {
    const blob = urls.has(id) ? undefined : await queue.photo(id);
    if (blob && !urls.has(id)) urls.set(id, URL.createObjectURL(blob));
    return urls.get(id);
  }

  async function fill(struct: Of, value: unknown, held: Set<string>): Promise<unknown> {
    const anatomy = anatomyOf(struct);
    if (anatomy.kind === 'link' && typeof value === 'string') {
      const id = fileIdOf(value);
      return (id && held.has(id) && (await urlOf(id))) || value;
    }
    if (anatomy.kind === 'list' && Array.isArray(value))
      return Promise.all(value.map((item) => fill(anatomy.item, item, held)));
    if (anatomy.kind !== 'shape' || !isRecord(value)) return value;
    const filled = { ...value };
    for (const [key, field] of Object.entries(anatomy.fields)) {
      if (anatomyOf(field).kind !== 'leaf') filled[key] = await fill(field, value[key], held);
    }
    return filled;
  }

  return (struct, reply, items) => {
    const held = new Set(items.flatMap(({ photoIds }) => photoIds));
    // A URL keeps its photo's file on the disk.
    for (const [id, url] of urls) {
      if (!held.has(id) && urls.delete(id)) URL.revokeObjectURL(url);
    }
    return held.size > 0 ? fill(struct, reply, held) : Promise.resolve(reply);
  };
}
