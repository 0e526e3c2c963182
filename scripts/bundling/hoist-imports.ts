import { posix } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

type Chunks = Record<string, Rolldown.RenderedChunk>;

/** Every chunk that must have loaded before this one can run. */
function neededBy(chunk: Rolldown.RenderedChunk, chunks: Chunks): string[] {
  const needed = new Set(chunk.imports);
  for (const name of needed) chunks[name]?.imports.forEach((further) => needed.add(further));
  return [...needed].filter((name) => name in chunks && name !== chunk.fileName);
}

/**
 * A browser learns of a file only from the one that imports it, so each level of imports costs a
 * round trip. This makes every entry name all that it needs. The names come last, which leaves the
 * order of running as it was.
 */
export function hoistedImports(): Plugin {
  return {
    name: 'hoisted-imports',
    renderChunk(code, chunk, _options, { chunks }) {
      if (!chunk.isEntry) return null;
      const statements = neededBy(chunk, chunks)
        .filter((name) => !chunk.imports.includes(name))
        .map((name) => `import './${posix.relative(posix.dirname(chunk.fileName), name)}';`);
      return { code: [code, ...statements].join('\n'), map: null };
    },
  };
}
