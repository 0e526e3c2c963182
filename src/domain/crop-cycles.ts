import { daysBetween, type CalendarDate } from './dates';
import type { LandUse } from './land-uses';

export const IRRIGATIONS = [
  'drip',
  'pivot',
  'wheeled',
  'microspray',
  'without irrigation',
] as const;

export const SHADES = ['Open field', 'Shade cloth', 'Macrotunnel', 'Greenhouse'] as const;

export const PROPAGATIONS = ['graft', 'frank'] as const;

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
type AgroInput = (typeof AGRO_INPUTS)[number];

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
type SoilIssue = (typeof SOIL_ISSUES)[number];
export type DetectedIssues = Partial<Record<SoilIssue, boolean>>;

export const YIELD_UNITS = ['HECTARE', 'ACRE'] as const;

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

/** A planting may be planned, but one further ahead than this is a mistyped year. */
const MAX_DAYS_AHEAD = 2 * 366;

/**
 * What is wrong with a planting date among an area's cycles, oldest first. Cycles may overlap, as a
 * harvest date is an estimate, but they start in order. A date that is already recorded passes.
 */
export function plantingFault(
  cycles: readonly { _id: string; plantDate: CalendarDate }[],
  { cropCycleId, startDate }: { cropCycleId?: string; startDate?: CalendarDate },
  today: CalendarDate,
): 'before_previous' | 'after_next' | 'too_far_ahead' | undefined {
  const found = cycles.findIndex(({ _id }) => _id === cropCycleId);
  const index = found < 0 ? cycles.length : found;
  if (!startDate || startDate === cycles[index]?.plantDate) return undefined;
  if (startDate < (cycles[index - 1]?.plantDate ?? startDate)) return 'before_previous';
  if (startDate > (cycles[index + 1]?.plantDate ?? startDate)) return 'after_next';
  return daysBetween(today, startDate) > MAX_DAYS_AHEAD ? 'too_far_ahead' : undefined;
}

/** Settles a change to the chosen practices: "none" and the others rule each other out. */
export function consistentPractices(chosen: readonly Practice[]): Practice[] {
  return chosen.at(-1) === 'NONE' ? ['NONE'] : chosen.filter((practice) => practice !== 'NONE');
}
