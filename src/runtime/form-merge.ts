import { isRecord } from '../contract/toolkit';

export const isSame = (a: unknown, b: unknown): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b);

/** What tells a list's item from the others: a ticked word, a record's id or a photo's file. */
const idOf = (item: unknown): unknown => (isRecord(item) ? (item._id ?? item.img) : item);

const isSet = (value: unknown): value is unknown[] =>
  Array.isArray(value) && value.every((item) => typeof idOf(item) === 'string');

const namesake = (items: unknown[], item: unknown): unknown =>
  items.find((other) => idOf(other) === idOf(item));

const has = (items: unknown[], item: unknown): boolean => namesake(items, item) !== undefined;

function mergeValue(start: unknown, mine: unknown, theirs: unknown): unknown {
  if (isSame(start, mine)) return theirs;
  if (!isSet(start) || !isSet(mine) || !isSet(theirs)) return mine;
  return [
    ...mine
      .filter((item) => has(theirs, item) || !has(start, item))
      .map((item) => (isSame(item, namesake(start, item)) ? namesake(theirs, item) : item)),
    ...theirs.filter((item) => !has(mine, item) && !has(start, item)),
  ];
}

/**
 * A form's values with someone else's changes since `start`. Where both changed a field the user's
 * own value stays, and a list keeps what either of them added, changed or removed.
 */
export function mergeChanges<Values extends object>(
  start: Values,
  mine: Values,
  theirs: Values,
): Values {
  const merged = { ...theirs, ...mine };
  for (const key of Object.keys(merged) as (keyof Values)[])
    merged[key] = mergeValue(start[key], mine[key], theirs[key]) as Values[keyof Values];
  return merged;
}
