/** From what is typed about a plate to its wells. */
import type { LabTest } from '../../../src/contract/laboratory/catalogue';
import type { RunSetup } from '../../../src/contract/laboratory/runs';
import { parseAmount } from '../../../src/domain/readings/amounts';
import { layOut, roomFor, type PlateDesign } from '../../../src/domain/runs/layout';
import type { PlannedWell } from '../../../src/domain/runs/wells';
import type { TypedPreparation } from './preparation';

export type Waiting = RunSetup['samples'][number];

export interface DesignValues extends TypedPreparation {
  name: string;
  size: '96' | '384';
  targets: string[];
  isMultiplex: boolean;
  isByColumn: boolean;
  replicates: string;
  standards: string;
  negatives: string;
  positives: string;
  /** Null while the plate is filled with whichever have waited longest. */
  sampleIds: string[] | null;
}

export interface Design {
  /** Those that still need one of the targets, the retests first. */
  offered: Waiting[];
  chosen: Waiting[];
  room: number;
  /** Null when they do not fit. */
  wells: PlannedWell[] | null;
  areStandardsValid: boolean;
}

/** Null if one of them is no quantity. A comma that has a digit after it is part of a number. */
function quantitiesIn(typed: string): number[] | null {
  const parts = typed
    .split(/[;\s]+|,(?!\d)/)
    .filter(Boolean)
    .map((part) => parseAmount(part));
  const values = parts.flatMap((part) =>
    part.kind === 'amount' && !part.qualifier && part.value > 0 ? part.value : [],
  );
  return values.length === parts.length ? values : null;
}

export const isRetest = (sample: Waiting, targets: readonly string[]): boolean =>
  sample.retests.some((test) => targets.includes(test));

function needs(sample: Waiting, target: string, tests: readonly LabTest[]): boolean {
  if (sample.covered.includes(target)) return false;
  const isOrdered = tests.some(({ _id, test }) => test === target && sample.ordered.includes(_id));
  return sample.retests.includes(target) || isOrdered || sample.ordered.length === 0;
}

/** A kit's code is the one name that no other sample has. */
export const wellNameOf = ({ kit, _id }: Waiting): string => kit || _id;

export function designOf(
  values: DesignValues,
  waiting: readonly Waiting[],
  tests: readonly LabTest[],
): Design {
  const { targets, isMultiplex, isByColumn, sampleIds } = values;
  const standards = quantitiesIn(values.standards);
  const empty: PlateDesign = {
    ...{ targets, isMultiplex, isByColumn },
    size: values.size === '96' ? 96 : 384,
    samples: [],
    standards: standards ?? [],
    replicates: Number(values.replicates),
    negatives: Number(values.negatives),
    positives: Number(values.positives),
  };
  const room = roomFor(empty);
  const offered = waiting
    .filter((sample) => targets.some((target) => needs(sample, target, tests)))
    .sort((a, b) => Number(isRetest(b, targets)) - Number(isRetest(a, targets)));
  const chosen = sampleIds
    ? offered.filter(({ _id }) => sampleIds.includes(_id))
    : offered.slice(0, room);
  const wells = layOut({ ...empty, samples: chosen.map(wellNameOf) });
  return { offered, chosen, room, wells, areStandardsValid: standards !== null };
}
