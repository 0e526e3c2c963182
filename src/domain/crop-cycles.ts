import { daysBetween, type CalendarDate } from './dates';

export const LAND_USES = ['cropLand', 'sterile'] as const;
export type LandUse = (typeof LAND_USES)[number];

export const IRRIGATIONS = [
  'drip',
  'pivot',
  'wheeled',
  'microspray',
  'without irrigation',
] as const;
export type Irrigation = (typeof IRRIGATIONS)[number];

export const SHADES = ['Open field', 'Shade cloth', 'Macrotunnel', 'Greenhouse'] as const;
export type Shade = (typeof SHADES)[number];

export const PROPAGATIONS = ['graft', 'frank'] as const;
export type Propagation = (typeof PROPAGATIONS)[number];

export const PRACTICES = [
  'TILLAGE',
  'CROP_ROTATION',
  'COMPOST_APPLY',
  'CROP_COVER',
  'PEST_MANAGEMENT',
  'OTHER',
  'NONE',
] as const;
export type Practice = (typeof PRACTICES)[number];

export const AGRO_INPUTS = [
  'inputWeed',
  'inputPest',
  'inputPhytopathogen',
  'inputConditioner',
  'inputFungi',
  'inputBacteria',
  'inputAlgae',
] as const;
export type AgroInput = (typeof AGRO_INPUTS)[number];

/** A flag for each input, and its text under the same name with `Description` added. */
export type InputsOnCrop = Partial<
  Record<AgroInput, boolean> & Record<`${AgroInput}Description`, string>
>;

export const SOIL_ISSUES = [
  'salinity',
  'soilCompaction',
  'alkalinity',
  'acidity',
  'heavyMetals',
  'recurrentDiseases',
  'percentageOrganicMatter',
  'other',
] as const;
export type SoilIssue = (typeof SOIL_ISSUES)[number];
export type DetectedIssues = Partial<Record<SoilIssue, boolean>>;

export const YIELD_UNITS = ['HECTARE', 'ACRE'] as const;
export type YieldUnit = (typeof YIELD_UNITS)[number];

export interface CycleDates {
  plantDate: CalendarDate;
  harvestDate: CalendarDate;
}

/** An area's latest cycle. Sterile land has none, whatever grew there before. */
export function currentCycle<Cycle>(area: {
  landUse: LandUse | null;
  cropCycles: readonly Cycle[];
}): Cycle | undefined {
  return area.landUse === 'sterile' ? undefined : area.cropCycles.at(-1);
}

export function hasEnded(cycle: CycleDates, today: CalendarDate): boolean {
  return cycle.harvestDate < today;
}

/** Days since planting, or null while the land is on hold: harvested, or not yet planted. */
export function daysGrowing(cycle: CycleDates, today: CalendarDate): number | null {
  if (hasEnded(cycle, today) || cycle.plantDate > today) return null;
  return daysBetween(cycle.plantDate, today);
}

/** A result means little without its crop, so sampling waits for the agronomic record. */
export function readyToSample(landUse: LandUse | null, hasCropCycle: boolean): boolean {
  return landUse === 'sterile' || hasCropCycle;
}

interface CycleEntry {
  landUse?: LandUse;
  cropCycle?: string;
  startDate?: CalendarDate;
  endDate?: CalendarDate;
}

/** What a crop-cycle form lacks, by field. Sterile land needs nothing but its land use. */
export function cropCycleFaults(entry: CycleEntry): Record<string, 'required' | 'before_start'> {
  if (entry.landUse !== 'cropLand') return {};
  const faults: Record<string, 'required' | 'before_start'> = {};
  for (const field of ['cropCycle', 'startDate', 'endDate'] as const) {
    if (!entry[field]) faults[field] = 'required';
  }
  if (entry.startDate && entry.endDate && entry.endDate < entry.startDate) {
    faults.endDate = 'before_start';
  }
  return faults;
}

/** Settles a change to the chosen practices: "none" and the others rule each other out. */
export function consistentPractices(chosen: readonly Practice[]): Practice[] {
  return chosen.at(-1) === 'NONE' ? ['NONE'] : chosen.filter((practice) => practice !== 'NONE');
}
