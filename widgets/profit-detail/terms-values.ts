import type { FarmUnit, ProposalTerms } from '../../src/contract/advice/proposal';
import type { TreatmentTarget } from '../../src/domain/proposals';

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
