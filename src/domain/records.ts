/** An object with a value for each of `keys`. Unlike `Object.fromEntries`, its type keeps them. */
export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;
}

/** A record that was picked from a list, as the list has it now. One that has left it stays as it was. */
export function asNowListed<Item extends { _id: string }, Picked extends Item | undefined>(
  picked: Picked,
  items: readonly Item[] | undefined,
): Item | Picked {
  return items?.find(({ _id }) => _id === picked?._id) ?? picked;
}
