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
