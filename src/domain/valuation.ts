import type { AssayKind } from './results';

/** The organisms whose AIA is measured. */
export const AIA_TYPES = ['bacteria', 'fungi'] as const;

interface Controlled {
  isControl?: boolean;
}

interface PlateGroups<List> {
  nutritionTests?: { phosphorus?: List; potasium?: List };
  biostimulationTests?: { siderophores?: List; cellulolytic?: List };
}

/** The plates of one test, from whichever of the wire's two groups holds it. */
export function platesOf<Plate>(valuation: PlateGroups<Plate[]>, kind: AssayKind): Plate[] {
  return { ...valuation.nutritionTests, ...valuation.biostimulationTests }[kind] ?? [];
}

export function controlsFirst<Row extends Controlled>(rows: readonly Row[]): Row[] {
  return [...rows.filter(({ isControl }) => isControl), ...withoutControls(rows)];
}

/** Plates with their negative control first and flagged. Where none is flagged, it is the first. */
export function withControl<Row extends Controlled>(plates: readonly Row[]): Row[] {
  return controlsFirst(plates).map((plate, index) => ({ ...plate, isControl: index === 0 }));
}

/** A control shows that a test worked. It says nothing about the field, so growers do not see it. */
export function withoutControls<Row extends Controlled>(rows: readonly Row[]): Row[] {
  return rows.filter(({ isControl }) => !isControl);
}

interface Curve {
  dataChart: { data: readonly { time: number; ppm: number }[] };
}

/** Every hour at which any of the curves was measured, in order. */
export function hoursOf(curves: readonly Curve[]): number[] {
  const hours = curves.flatMap(({ dataChart }) => dataChart.data.map(({ time }) => time));
  return [...new Set(hours)].sort((a, b) => a - b);
}

/** Null when the curve was not measured at that hour. */
export function ppmAt({ dataChart }: Curve, hour: number): number | null {
  return dataChart.data.find(({ time }) => time === hour)?.ppm ?? null;
}
