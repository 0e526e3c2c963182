import type { Rolldown } from 'vite';

/** The chunks that an element runs before it first shows anything, beside its entry. */
const FIRST_LOAD = ['core', 'maps', 'results', 'leaflet'];

/**
 * Has Chromium compile a file in the background while it downloads, rather than each function on
 * the main thread when it is first called. Other browsers see a comment.
 */
export function compileHint({ name, isEntry }: Rolldown.RenderedChunk): string {
  return isEntry || FIRST_LOAD.includes(name) ? '//# allFunctionsCalledOnLoad' : '';
}
