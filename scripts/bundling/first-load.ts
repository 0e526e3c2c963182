import { build, type InlineConfig, type Rolldown } from 'vite';

type Chunk = Rolldown.OutputChunk;

/** The modules in an entry's chunk and in all the chunks that it imports at once. */
function modulesOf(chunks: Chunk[], fileName: string, seen = new Set<string>()): string[] {
  const chunk = chunks.find((candidate) => candidate.fileName === fileName);
  if (!chunk || seen.has(fileName)) return [];
  seen.add(fileName);
  return [...chunk.moduleIds, ...chunk.imports.flatMap((name) => modulesOf(chunks, name, seen))];
}

/**
 * Names a chunk for each module that the two elements with a size budget start with. Left to
 * itself the bundler gives each some thirty small files, which compress worse and cost round
 * trips. What is used is known only after tree-shaking, so this builds once to find out.
 */
export async function firstLoadChunks(
  config: InlineConfig,
): Promise<(id: string) => string | null> {
  const trial = await build({
    ...config,
    configFile: false,
    logLevel: 'error',
    build: { ...config.build, write: false },
  });
  const chunks = [trial]
    .flat()
    .flatMap((result) => ('output' in result ? result.output : []))
    .filter((file) => file.type === 'chunk');
  const chart = new Set(modulesOf(chunks, 'results-chart.js'));
  const map = new Set(modulesOf(chunks, 'area-map.js'));
  return (id) => {
    if (id.includes('/widgets/')) return null;
    if (chart.has(id)) return map.has(id) ? 'core' : 'results';
    return map.has(id) ? 'maps' : null;
  };
}
