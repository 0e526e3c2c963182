import type { FarmUnit, ProposalTerms } from '../../src/contract/advice/proposal';
import { targetsFor, type TreatmentTarget } from '../../src/domain/proposals';

export interface TermValues {
  name: string;
  crops: string[];
  targets: TreatmentTarget[];
  target: string;
  notes: string;
  duration: string;
  farmUnits: FarmUnit[];
}

export function termValues(name = '', version?: ProposalTerms): TermValues {
  const {
    crops = [],
    targets = [],
    target = '',
    notes = '',
    farmUnitList: farmUnits = [],
  } = version ?? {};
  return {
    name,
    crops,
    targets,
    target,
    notes,
    farmUnits,
    duration: String(version?.cycleLength ?? ''),
  };
}

/** The targets that suit both the chosen crops and what the chosen areas grow. */
export function targetsOffered({ crops, farmUnits }: TermValues): TreatmentTarget[] {
  return targetsFor([...crops, ...farmUnits.map(({ crop }) => crop)]);
}
