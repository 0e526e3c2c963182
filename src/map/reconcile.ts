import type { Placed } from './surface';

/** Keeps a map's items equal to a list, touching only those that have changed. */
export function reconciler<Item extends { id: string }>(
  add: (item: Item) => Placed<Item>,
): (items: readonly Item[]) => void {
  const shown = new Map<string, { item: Item; placed: Placed<Item> }>();
  return (items) => {
    const wanted = new Set(items.map(({ id }) => id));
    for (const [id, { placed }] of shown) {
      if (wanted.has(id)) continue;
      placed.remove();
      shown.delete(id);
    }
    for (const item of items) {
      const current = shown.get(item.id);
      if (current && current.item !== item) current.placed.update(item);
      shown.set(item.id, { item, placed: current?.placed ?? add(item) });
    }
  };
}
