import { createContext } from 'react';

/** Knows whether anything under one root holds changes that are not saved. */
export interface Edits {
  /** Returns a function that ends this. */
  watch: (isUnsaved: () => boolean) => () => void;
  any: () => boolean;
}

/** `onEnd` is called whenever something that was watched has closed. */
export function createEdits(onEnd?: () => void): Edits {
  const watched = new Set<() => boolean>();
  return {
    watch(isUnsaved) {
      watched.add(isUnsaved);
      return () => {
        watched.delete(isUnsaved);
        onEnd?.();
      };
    },
    any: () => [...watched].some((isUnsaved) => isUnsaved()),
  };
}

export const EditsContext = createContext(createEdits());
