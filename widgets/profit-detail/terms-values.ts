import type { FarmUnit, ProposalTerms } from '../../src/contract/advice/proposal';
import type { Area } from '../../src/contract/farms/areas';
import { currentCycle } from '../../src/domain/crop-cycles';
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

export interface FromResult {
  name?: string;
  target?: string;
}

/** A new protocol for one area. A target that its crop does not allow is left out. */
export function termsFor(area: Area, { name, target }: FromResult): TermValues {
  const crop = currentCycle(area)?.crop.cropName ?? '';
  const crops = crop ? [crop] : [];
  return {
    ...termValues(name),
    crops,
    targets: targetsFor(crops).filter((offered) => offered === target),
    farmUnits: [
      { _id: area._id, name: area.name, ha: area.areaSize, crop, archived: area.archived },
    ],
  };
}
