import { build, type InlineConfig, type Rolldown } from 'vite';

type Chunk = Rolldown.OutputChunk;

/** The modules that load with the chunk that holds a source file, given by the end of its path. */
export type LoadedWith = (source: string) => Set<string>;

function modulesOf(chunks: Chunk[], chunk: Chunk | undefined, seen = new Set<Chunk>()): string[] {
  if (!chunk || seen.has(chunk)) return [];
  seen.add(chunk);
  const imported = chunks.filter(({ fileName }) => chunk.imports.includes(fileName));
  return [...chunk.moduleIds, ...imported.flatMap((other) => modulesOf(chunks, other, seen))];
}

/**
 * Left to itself the bundler gives a first screen dozens of small files, which compress worse and
 * cost round trips. What a screen uses is known only after tree-shaking, so this builds once to
 * find out, and the real build then gathers those modules.
 */
export async function trialBuild(config: InlineConfig): Promise<LoadedWith> {
  const trial = await build({
    ...config,
    configFile: false,
    logLevel: 'error',
    build: { ...config.build, write: false, minify: false },
  });
  const chunks = [trial]
    .flat()
    .flatMap((result) => ('output' in result ? result.output : []))
    .filter((file) => file.type === 'chunk');
  return (source) => {
    const holder = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(source)));
    if (!holder) throw new Error(`No chunk holds ${source}`);
    return new Set(modulesOf(chunks, holder));
  };
}

export function gathering(chunkOf: (id: string) => string | null): InlineConfig {
  const codeSplitting = { groups: [{ name: chunkOf }], includeDependenciesRecursively: false };
  return {
    build: {
      rolldownOptions: { preserveEntrySignatures: 'allow-extension', output: { codeSplitting } },
    },
  };
}
