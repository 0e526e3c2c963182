import type { SideSummary } from '../../domain/comparison';
import { PROJECT_STATUSES, PROJECT_TYPES, PROJECT_VARIANTS } from '../../domain/projects';
import { SAMPLE_STATUSES } from '../../domain/sample-status';
import { PHENOLOGICAL_STAGES } from '../../domain/samples';
import {
  anyNumber,
  anyText,
  choice,
  day,
  flag,
  id,
  instant,
  list,
  nullable,
  point,
  revision,
  shape,
  type TypeOf,
} from '../toolkit';

export const PRODUCT_TYPES = ['Liquid', 'Solid'] as const;

export const cropZone = shape({
  _id: id,
  cropZoneName: anyText,
  cropZoneSize: anyNumber,
  cropZoneCenter: nullable(point),
});
export type CropZone = TypeOf<typeof cropZone>;

const contrast = shape({ name: anyText, cropZones: list(cropZone) });

const productFields = {
  uuid: id,
  name: anyText,
  doses: anyNumber,
  type: choice(PRODUCT_TYPES),
  activeIngredient: anyText,
  target: anyText,
};

export const project = shape({
  _id: id,
  client: id,
  metagenomicId: anyText,
  projectName: anyText,
  status: choice(PROJECT_STATUSES),
  type: choice(PROJECT_TYPES),
  variant: choice(PROJECT_VARIANTS),
  isContrast: flag,
  description: anyText,
  /** The objective. */
  target: anyText,
  farmDescription: anyText,
  country: anyText,
  city: anyText,
  assignedTo: nullable(shape({ _id: id, name: anyText })),
  crop: anyText,
  crops: list(anyText),
  phenologicalStage: nullable(choice(PHENOLOGICAL_STAGES)),
  mainContrast: contrast,
  secondaryContrast: contrast,
  size: anyNumber,
  commercialLaunchDate: nullable(day),
  samplingStartDate: nullable(day),
  projectEndDate: nullable(day),
  products: list(shape(productFields)),
  /** Those that were entered here. Its outcome has the logbook's and the protocols' too. */
  applications: list(shape({ ...productFields, _id: id, applicationDate: day, isPlan: flag })),
  roundPlan: nullable(shape({ baselineDate: day, rounds: anyNumber, everyWeeks: anyNumber })),
  revision,
});
export type Project = TypeOf<typeof project>;

/** The samples of one side's zones, and a summary of the latest published one of each zone, within the project's dates. */
export const projectSide = shape({
  samples: list(
    shape({
      _id: id,
      name: anyText,
      status: choice(SAMPLE_STATUSES),
      date: instant,
      folioAnalysis: nullable(anyText),
    }),
  ),
  zones: anyNumber,
  ph: nullable(anyNumber),
  organicMaterial: nullable(anyNumber),
  organisms: list(
    shape({
      name: anyText,
      tested: anyNumber,
      detected: anyNumber,
      concentration: nullable(anyNumber),
      umc: anyText,
    }),
  ),
});
export type ProjectSide = TypeOf<typeof projectSide>;

export function asProjectSide(summary: SideSummary, samples: ProjectSide['samples']): ProjectSide {
  const { zones, ph, organicMatter, organisms } = summary;
  const tallies = organisms.map(({ unit, ...tally }) => ({ ...tally, umc: unit }));
  return { zones, ph, organicMaterial: organicMatter, organisms: tallies, samples };
}
