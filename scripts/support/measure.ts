export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/** What the work gave, and how many milliseconds it took. */
export async function timed<Result>(work: () => Promise<Result>): Promise<[Result, number]> {
  const start = performance.now();
  const result = await work();
  return [result, performance.now() - start];
}

export function report(label: string, value: number, unit: string): void {
  console.log(`  ${label.padEnd(56)}${Math.round(value).toString().padStart(8)} ${unit}`);
}

/** The median of each side's runs. They take turns, after one run each that warms up and is dropped. */
export async function alternating(
  ours: () => Promise<number>,
  theirs: () => Promise<number>,
  rounds = 5,
): Promise<[ours: number, theirs: number]> {
  const runs: [number, number][] = [];
  for (let round = 0; round <= rounds; round++) runs.push([await ours(), await theirs()]);
  const side = (index: 0 | 1): number => median(runs.slice(1).map((run) => run[index]));
  return [side(0), side(1)];
}

export function reportRatio(label: string, [ours, theirs]: [number, number], unit: string): void {
  const figure = (value: number): string => `${value.toFixed(value < 20 ? 1 : 0)} ${unit}`.trim();
  const ratio = (ours / theirs).toFixed(2);
  console.log(`  ${label.padEnd(56)}${figure(ours)} to ${figure(theirs)}: ${ratio}×`);
}
