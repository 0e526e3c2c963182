/** Leaves room in a request of 1 MB for what goes around the list. */
const MAX_BYTES = 900_000;

/** The embedded database answers nobody else during a write, and this many take it about a third of a second. */
const VALUES_AT_ONCE = 450;
/** A sample's own rows take as long as so many of its values. */
const VALUES_A_SAMPLE = 5;

/** How many samples go in one request that writes their results, given how many values each has. */
export function samplesAtOnce(valueCounts: readonly number[]): number {
  return Math.ceil(VALUES_AT_ONCE / (VALUES_A_SAMPLE + Math.max(0, ...valueCounts)));
}

/**
 * Cuts a list into runs that each fit in a request. An item that is larger goes by itself. A run goes
 * past `maxItems` so as not to part neighbours that `belongTogether`.
 */
export function* inBatches<Item>(
  items: readonly Item[],
  maxItems: number,
  belongTogether?: (one: Item, next: Item) => boolean,
): Generator<Item[]> {
  const encoder = new TextEncoder();
  let batch: Item[] = [];
  let bytes = 0;
  for (const item of items) {
    const size = encoder.encode(JSON.stringify(item)).length + 1;
    const last = batch.at(-1);
    const isFull = batch.length >= maxItems && !(last && belongTogether?.(last, item));
    if (isFull || (batch.length > 0 && bytes + size > MAX_BYTES)) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(item);
    bytes += size;
  }
  if (batch.length > 0) yield batch;
}

/** Cuts a list into runs of one length, and a last one of what remains. */
export function batchesOf<Item>(items: readonly Item[], length: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / length) }, (_, index) =>
    items.slice(index * length, (index + 1) * length),
  );
}
