import type { TreatmentTarget } from '../../domain/proposals';
import type { OrganismType } from '../../domain/readings/reading';
import type { Intent } from '../../runtime';

const TARGETS: Partial<Record<OrganismType, TreatmentTarget>> = {
  fungi: 'CSPF',
  oomycete: 'CSPF',
  nematode: 'CPN',
};

/** Opens a new protocol with what a result says. The objective and the doses stay its author's. */
export function treatmentIntent(
  areaId: string,
  name: string,
  organismType: OrganismType | null | undefined,
): Intent {
  return {
    to: 'new-protocol',
    areaId,
    name,
    target: organismType ? TARGETS[organismType] : undefined,
  };
}
