import { useState } from 'react';

let last = 0;

/** In place of `useId`, whose count Preact starts again inside a portal, such as a dialog. */
export function useUniqueId(): string {
  return useState(() => `edafo-${++last}`)[0];
}
