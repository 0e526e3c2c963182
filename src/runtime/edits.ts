import { createContext } from 'react';

/** Knows whether anything under one root holds changes that are not saved. */
export interface Edits {
  /** Returns a function that ends this. */
  watch: (isUnsaved: () => boolean) => () => void;
  any: () => boolean;
}

export function createEdits(): Edits {
  const watched = new Set<() => boolean>();
  return {
    watch(isUnsaved) {
      watched.add(isUnsaved);
      return () => void watched.delete(isUnsaved);
    },
    any: () => [...watched].some((isUnsaved) => isUnsaved()),
  };
}

export const EditsContext = createContext(createEdits());
