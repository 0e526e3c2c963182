import { BRAND } from './brand';

export const ANALYSIS_TYPES = ['INITIAL', 'MONITORING'] as const;
export type AnalysisType = (typeof ANALYSIS_TYPES)[number];

/** The materials that are taken from a mapped area: soil, or soil and plant. */
export const FIELD_SAMPLE_TYPES = ['CLASSIC', 'MAS_VEGETABLE'] as const;
/** The materials that can be registered with a kit and no area. */
export const REGISTERED_TYPES = [
  ...FIELD_SAMPLE_TYPES,
  'MAS',
  'VEGETABLE',
  'COMPOST',
  'PRODUCT',
  'SUBSTRATUM',
] as const;
export const SAMPLE_TYPES = [...REGISTERED_TYPES, 'NO_ADVISOR', `${BRAND}_NO_ADVISOR`] as const;
export type SampleType = (typeof SAMPLE_TYPES)[number];

export const PLANT_PARTS = ['Seedling', 'Root', 'Seed', 'Stem', 'Leaf', 'Fruit', 'Flower'] as const;
export type PlantPart = (typeof PLANT_PARTS)[number];

export const COMPOSITIONS = ['LIQUID', 'SOLID'] as const;
export type Composition = (typeof COMPOSITIONS)[number];

export const PHENOLOGICAL_STAGES = [
  'Pre-planting',
  'Sowing',
  'Transplanting',
  'Sprout',
  'Sprouting',
  'First leaf',
  'Third leaf',
  'Fifth leaf',
  'Vegetative growth',
  'Foliage development',
  'Foliar expansion',
  'Bloom',
  'Tuberization',
  'Tuber filling',
  'Start of bulbing',
  'Bulb growth',
  'Fruit maturity',
  'Harvest',
] as const;
export type PhenologicalStage = (typeof PHENOLOGICAL_STAGES)[number];

export const MAX_SUBSAMPLES = 200;
export const ANALYSIS_FOLIO_MAX_LENGTH = 7;
/** Samples and whole visits that are ticked for one shipment. */
export const MAX_SHIPMENT_SAMPLES = 100;
/** As many as the largest visit has. */
export const MAX_SHIPPED_BAGS = 8000;
export const MAX_REGISTERED_AT_ONCE = 50;

export type MaterialField =
  'vegetableType' | 'cropName' | 'composition' | 'brandName' | 'activeIngredient' | 'usedFor';

const NEEDS: Partial<Record<SampleType, MaterialField[]>> = {
  MAS_VEGETABLE: ['vegetableType'],
  VEGETABLE: ['vegetableType', 'cropName'],
  COMPOST: ['composition'],
  PRODUCT: ['composition', 'brandName', 'activeIngredient', 'usedFor'],
  SUBSTRATUM: ['brandName'],
};

/** What must be said of a material, beside the name, analysis and description that all need. */
export function fieldsNeededBy(type: SampleType): MaterialField[] {
  return NEEDS[type] ?? [];
}

/** What a sample's material may be corrected to. Soil may gain or lose its plant; compost is compost. */
export function materialsFor(current: SampleType, soilOnly: boolean): SampleType[] {
  const isSoil = current === 'MAS' || FIELD_SAMPLE_TYPES.some((type) => type === current);
  if (!isSoil) return [current];
  return [...new Set([...(soilOnly ? ['CLASSIC' as const] : FIELD_SAMPLE_TYPES), current])];
}

/** A whole analysis folio, or a part of one to search for. */
export function isAnalysisFolio(text: string): boolean {
  return text.length <= ANALYSIS_FOLIO_MAX_LENGTH && /^[\w-]+$/.test(text);
}

/** What people call a shipment. */
export function shipmentReference(id: string): string {
  return id.slice(0, 8).toUpperCase();
}

/** A sample is called by its area and its part, or else by the name that it was given. */
export function sampleName(areaName: string | null | undefined, fieldName: string): string {
  return `${areaName ?? ''} ${fieldName}`.trim();
}
