/** Okabe and Ito's colour-blind-safe palette, in a fixed order. */
const PALETTE = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#8a8a8a'];

export function seriesColour(index: number): string {
  return PALETTE[index % PALETTE.length] ?? '';
}

/** Every other line is dashed, so that colour alone never tells neighbours apart. */
export function isDashed(index: number): boolean {
  return index % 2 === 1;
}

export interface Scale {
  /** Round values in order. The first and last are the axis's ends. */
  ticks: number[];
  /** Where a value lies, from 0 at the first tick to 1 at the last. */
  place: (value: number) => number;
}

function steps(first: number, last: number, step: number): Scale {
  const count = Math.max(1, Math.round((last - first) / step));
  return {
    ticks: Array.from({ length: count + 1 }, (_, at) =>
      Number((first + at * step).toPrecision(12)),
    ),
    place: (value) => (value - first) / (count * step),
  };
}

/** An axis that holds every value, in about `intervals` round steps. */
export function linearScale(values: readonly number[], intervals: number): Scale {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = Math.max((most - least || 1) / intervals, 1e-6);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10) * power;
  return steps(Math.floor(least / step) * step, Math.ceil(most / step) * step, step);
}

/** An axis of whole powers of ten, at least two of them long, for positive values. */
export function logScale(values: readonly number[], intervals: number): Scale {
  const powers = values.map(Math.log10);
  const last = Math.ceil(Math.max(...powers));
  const span = Math.max(2, last - Math.floor(Math.min(...powers)));
  const step = Math.ceil(span / intervals);
  const { ticks, place } = steps(last - Math.ceil(span / step) * step, last, step);
  return { ticks: ticks.map((power) => 10 ** power), place: (value) => place(Math.log10(value)) };
}
