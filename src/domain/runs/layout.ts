/** Placing samples, standards and controls on a plate. */
import { PLATES, positionAt, type PlannedWell, type PlateSize } from './wells';

export interface PlateDesign {
  size: PlateSize;
  /** What the instrument is to call each sample. */
  samples: readonly string[];
  targets: readonly string[];
  /** Every well holds every target. Otherwise each target has wells of its own. */
  isMultiplex: boolean;
  replicates: number;
  /** Copies per reaction at each level. A level has as many replicates as a sample. */
  standards: readonly number[];
  negatives: number;
  positives: number;
  /** Fills down the columns, as a pipette with eight channels does. */
  isByColumn: boolean;
}

type Contents = Pick<PlannedWell, 'kind' | 'name' | 'quantity'>;

const times = <T>(count: number, item: T): T[] => Array.from({ length: count }, () => item);

/** The negatives come first and the standards last, to keep them as far apart as the plate allows. */
function contentsOf(design: PlateDesign): Contents[] {
  const { samples, replicates, standards, negatives, positives } = design;
  return [
    ...times<Contents>(negatives, { kind: 'negative', name: 'NTC', quantity: null }),
    ...samples.flatMap((name) =>
      times<Contents>(replicates, { kind: 'sample', name, quantity: null }),
    ),
    ...times<Contents>(positives, { kind: 'positive', name: 'POS', quantity: null }),
    ...standards.flatMap((quantity, level) =>
      times<Contents>(replicates, { kind: 'standard', name: `STD ${level + 1}`, quantity }),
    ),
  ];
}

function mixesOf({ targets, isMultiplex }: PlateDesign): (readonly string[])[] {
  return isMultiplex ? [targets] : targets.map((target) => [target]);
}

/** How many samples the plate has room for beside its standards and controls. */
export function roomFor(design: PlateDesign): number {
  const each = Math.floor(design.size / Math.max(1, mixesOf(design).length));
  const others = contentsOf({ ...design, samples: [] }).length;
  return Math.max(0, Math.floor((each - others) / design.replicates));
}

/** Null when it does not fit. */
export function layOut(design: PlateDesign): PlannedWell[] | null {
  const { rows, columns } = PLATES[design.size];
  const filled = mixesOf(design).flatMap((mix) => contentsOf(design).map((one) => ({ one, mix })));
  if (filled.length > design.size) return null;
  return filled.flatMap(({ one, mix }, index) => {
    const position = design.isByColumn
      ? positionAt(index % rows, Math.floor(index / rows))
      : positionAt(Math.floor(index / columns), index % columns);
    return mix.map((target) => ({ ...one, position, target }));
  });
}
