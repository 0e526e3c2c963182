import { PACKAGE_FIELD } from '../../../src/contract/sampling/sampling';
import type { Visit } from '../../../src/contract/sampling/visits';
import { depthToTyped, parseDepth } from '../../../src/domain/readings/depth';
import type { AnalysisType, PlantPart } from '../../../src/domain/samples';
import type { UnitSystem } from '../../../src/domain/units';
import { distinctDepths } from '../../../src/domain/visits';

export interface StartValues {
  tracingStatus: AnalysisType | '';
  phenologicalStage: string;
  packageId: string;
  vegetableType: PlantPart | '';
  depths: string[];
}

/** In centimetres: 0-20 cm, or 0-6 in. */
const USUAL_DEPTH: Record<UnitSystem, string> = { metric: '0-20', us: '0-15.24' };

/** A later visit is comparable only at the same depths, so it starts from the last one's. */
export function startValues(last: Visit | null, units: UnitSystem): StartValues {
  return {
    tracingStatus: last?.order.tracingStatus ?? '',
    phenologicalStage: '',
    packageId: last?.order[PACKAGE_FIELD] ?? '',
    vegetableType: last?.order.vegetableType ?? '',
    depths: last?.depths.map(depthToTyped) ?? [USUAL_DEPTH[units]],
  };
}

/** What is wrong with each typed depth, by its path in the request. */
export function depthFaults(typed: readonly string[]): Record<string, 'not_a_depth' | 'repeated'> {
  const depths = typed.map((text) => parseDepth(text));
  const faults = depths.flatMap((depth, index): [string, 'not_a_depth' | 'repeated'][] => {
    const soFar = depths.slice(0, index + 1).filter((one) => one !== null);
    if (!depth) return [[`depths.${index}`, 'not_a_depth']];
    return distinctDepths(soFar).length < soFar.length ? [[`depths.${index}`, 'repeated']] : [];
  });
  return Object.fromEntries(faults);
}
