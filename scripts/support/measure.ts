/** One measurement, or one from each run. */
type Figure = number | readonly number[];

export function median(figure: Figure): number {
  const sorted = [figure].flat().toSorted((a, b) => a - b);
  return sorted[Math.floor(sorted.length / 2)] ?? NaN;
}

/** What the work gave, and how many milliseconds it took. */
export async function timed<Result>(work: () => Promise<Result>): Promise<[Result, number]> {
  const start = performance.now();
  const result = await work();
  return [result, performance.now() - start];
}

export async function threeRuns<Result>(run: () => Promise<Result>): Promise<Result[]> {
  return [await run(), await run(), await run()];
}

/** Each side's runs. They take turns, after one run each that warms up and is dropped. */
export async function alternating(
  ours: () => Promise<number>,
  theirs: () => Promise<number>,
  rounds = 5,
): Promise<[ours: number[], theirs: number[]]> {
  const runs: [number, number][] = [];
  for (let round = 0; round <= rounds; round++) runs.push([await ours(), await theirs()]);
  const side = (index: 0 | 1): number[] => runs.slice(1).map((run) => run[index]);
  return [side(0), side(1)];
}

function spreadOf(runs: number[], decimals: number): string {
  const ends = [Math.min(...runs), Math.max(...runs)].map((end) => end.toFixed(decimals));
  return runs.length > 1 ? ` (${ends.join(' to ')} in ${runs.length} runs)` : '';
}

export function report(label: string, figure: Figure, unit: string): void {
  const middle = Math.round(median(figure)).toString().padStart(8);
  console.log(`  ${label.padEnd(56)}${middle} ${unit}${spreadOf([figure].flat(), 0)}`);
}

/** Prints the ratio of the medians, and the least and the greatest ratio within one round. */
export function reportRatio(label: string, sides: [Figure, Figure], unit: string): void {
  const [ours = NaN, theirs = NaN] = sides.map(median);
  const [own = [], others = []] = sides.map((side) => [side].flat());
  const ratios = own.map((value, round) => value / (others[round] ?? NaN));
  const text = (value: number): string => `${value.toFixed(value < 20 ? 1 : 0)} ${unit}`.trim();
  const ratio = `${(ours / theirs).toFixed(2)}×${spreadOf(ratios, 2)}`;
  console.log(`  ${label.padEnd(56)}${text(ours)} to ${text(theirs)}: ${ratio}`);
}
