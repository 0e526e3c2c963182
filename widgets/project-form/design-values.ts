import type { CropZone, Project } from '../../src/contract/advice/project';
import type { ProjectType, ProjectVariant } from '../../src/domain/projects';
import type { PhenologicalStage } from '../../src/domain/samples';
import type { Zone } from '../../src/parts/zone-picker';

export type ProjectProduct = Project['products'][number];

export interface DesignValues {
  name: string;
  projectType: ProjectType | '';
  variant: ProjectVariant | '';
  description: string;
  crop: string;
  phenologicalStage: PhenologicalStage | '';
  mainName: string;
  mainZones: Zone[];
  secondaryName: string;
  secondaryZones: Zone[];
  products: ProjectProduct[];
}

export function asZone({ _id, cropZoneName: name, cropZoneSize: ha }: CropZone): Zone {
  return { _id, name, ha };
}

export function designValues(project: Project | undefined): DesignValues {
  return {
    name: project?.projectName ?? '',
    projectType: project?.type ?? '',
    variant: project?.variant ?? '',
    description: project?.description ?? '',
    crop: project?.crop ?? '',
    phenologicalStage: project?.phenologicalStage ?? '',
    mainName: project?.mainContrast.name ?? '',
    mainZones: project?.mainContrast.cropZones.map(asZone) ?? [],
    secondaryName: project?.secondaryContrast.name ?? '',
    secondaryZones: project?.secondaryContrast.cropZones.map(asZone) ?? [],
    products: project?.products ?? [],
  };
}

/** The zones that count: a control's are kept in the form, unused, while the variant has none. */
export function zonesInUse({ variant, mainZones, secondaryZones }: DesignValues): Zone[] {
  return variant === 'CONTRAST' ? [...mainZones, ...secondaryZones] : mainZones;
}

function contrastOf(name: string, zones: Zone[]) {
  return { name, cropZones: zones.map((zone) => ({ _id: zone._id, cropZoneName: undefined })) };
}

export function designInput(values: DesignValues) {
  const { mainName, mainZones, secondaryName, secondaryZones, ...design } = values;
  return {
    ...design,
    mainContrast: contrastOf(mainName, mainZones),
    secondaryContrast: contrastOf(secondaryName, secondaryZones),
  };
}
