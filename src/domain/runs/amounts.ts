import type { Reading, Test } from '../readings/reading';
import type { Assay, Finding } from './evaluation';

/** How the run's samples were extracted and loaded. */
export interface Preparation {
  /** Grams of sample. */
  mass: number;
  /** Microlitres of extract, and of that in each reaction. */
  elution: number;
  template: number;
  /** 10 for an extract that was diluted tenfold. */
  dilution: number;
}

/** A name on the plate, with the sample that it is and whatever was done differently to it. */
export interface Member {
  name: string;
  sampleId: string | null;
  mass: number | null;
  dilution: number | null;
}

/** With no test, and unless it is the internal control, an assay is left out. */
export interface RunTarget extends Assay {
  test: Test | null;
}

export type RunValue = Pick<Reading, 'outcome' | 'value' | 'qualifier' | 'cq' | 'unit'>;

const RUN_UNIT = 'copies/g';
const DIGITS = 4;

export function isUsed({ test, isInternal }: Pick<RunTarget, 'test' | 'isInternal'>): boolean {
  return isInternal || test !== null;
}

function copiesPerGram(quantity: number, preparation: Preparation): number {
  const { mass, elution, template, dilution } = preparation;
  return (quantity * (elution / template) * dilution) / mass;
}

/** A finding as a reading has it. Outside the standards, the nearest of them is given as a limit. */
export function valueOf(
  { outcome, cq, quantity, curve, reported }: Finding,
  usual: Preparation | null,
  own?: Pick<Member, 'mass' | 'dilution'>,
): RunValue {
  if (reported) return { outcome: 'amount', cq, ...reported };
  if (quantity === null || !curve || !usual)
    return { outcome, cq, value: null, qualifier: null, unit: '' };

  const within = Math.min(curve.most, Math.max(curve.least, quantity));
  const amount = copiesPerGram(within, {
    ...usual,
    mass: own?.mass ?? usual.mass,
    dilution: own?.dilution ?? usual.dilution,
  });
  const beyond = quantity < within ? '<' : '>';
  return {
    outcome: 'amount',
    cq,
    value: Number(amount.toPrecision(DIGITS)),
    qualifier: quantity === within ? null : beyond,
    unit: RUN_UNIT,
  };
}

export function isSameValue(one: RunValue | null, other: RunValue | null): boolean {
  const parts = ['outcome', 'value', 'qualifier', 'cq', 'unit'] as const;
  return parts.every((part) => one?.[part] === other?.[part]);
}
