/** Structs for drafts. Unlike a call's, they take whatever has been entered so far, and change none of it. */
import type { LocalPhoto } from '../client/persistence';
import {
  accepting,
  anyNumber,
  anyText,
  check,
  leaf,
  list,
  optional,
  shape,
  upload,
  type Of,
} from '../contract/toolkit';

export const anyPoint = shape({ lat: anyNumber, lng: anyNumber });

export const localPhoto: Of<LocalPhoto> = shape({ id: anyText, blob: upload });

/** One of a list of words, or '' until one is chosen. A word that has left the list is chosen again. */
export function chosen<const Word extends string>(words: readonly Word[]): Of<Word | ''> {
  return leaf(
    { type: 'string' },
    () => null,
    (value) => words.find((word) => word === value) ?? '',
  );
}

/** For a part that the rest of a draft is worth keeping without, such as a photo that the browser lost. */
export function ifIntact<Part>(struct: Of<Part>): Of<Part | undefined> {
  return accepting(optional(struct), (value) => (check(struct, value).faults ? undefined : value));
}

/** The same for the items of a list. */
export function intactItems<Item>(struct: Of<Item>): Of<Item[]> {
  return accepting(list(struct), (items) =>
    Array.isArray(items) ? items.filter((item) => !check(struct, item).faults) : items,
  );
}
