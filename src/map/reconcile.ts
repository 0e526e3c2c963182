import type { Placed } from './surface';

/**
 * Thousands of fields are placed a slice at a time, so that the page answers in between. The map
 * is painted after each, so a slice is nearly as long as a task can be without being felt.
 */
const SLICE_MS = 40;

export interface Reconciler<Item> {
  show: (items: readonly Item[]) => void;
  /** Drops the work that is still waiting, before the map is destroyed. */
  stop: () => void;
}

/** Keeps a map's items equal to a list, touching only those that have changed. */
export function reconciler<Item extends { id: string }>(
  add: (item: Item) => Placed<Item>,
): Reconciler<Item> {
  const shown = new Map<string, { item: Item; placed: Placed<Item> }>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function* changes(items: readonly Item[]): Generator<void> {
    const wanted = new Set(items.map(({ id }) => id));
    for (const [id, { placed }] of shown) {
      if (wanted.has(id)) continue;
      placed.remove();
      shown.delete(id);
      yield;
    }
    for (const item of items) {
      const current = shown.get(item.id);
      if (current?.item === item) continue;
      current?.placed.update(item);
      shown.set(item.id, { item, placed: current?.placed ?? add(item) });
      yield;
    }
  }

  function work(steps: Generator<void>): void {
    const deadline = performance.now() + SLICE_MS;
    while (performance.now() < deadline) if (steps.next().done) return;
    timer = setTimeout(() => work(steps));
  }

  const stop = (): void => clearTimeout(timer);
  return {
    stop,
    show(items) {
      stop();
      work(changes(items));
    },
  };
}
