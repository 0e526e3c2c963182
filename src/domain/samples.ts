import { BRAND } from './brand';

export const ANALYSIS_TYPES = ['INITIAL', 'MONITORING'] as const;
export type AnalysisType = (typeof ANALYSIS_TYPES)[number];

/** The materials that are taken from a mapped area: soil, or soil and plant. */
export const FIELD_SAMPLE_TYPES = ['CLASSIC', 'MAS_VEGETABLE'] as const;
export const SAMPLE_TYPES = [
  ...FIELD_SAMPLE_TYPES,
  'MAS',
  'VEGETABLE',
  'COMPOST',
  'PRODUCT',
  'SUBSTRATUM',
  'NO_ADVISOR',
  `${BRAND}_NO_ADVISOR`,
] as const;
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
