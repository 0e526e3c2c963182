const GENERAL = ['wilting', 'yellowing', 'stunting', 'leafSpots', 'rootRot', 'deadPlants'] as const;
const CANE_BERRY = ['caneDieback', 'crownGall', 'rust', 'greyMould', 'powderyMildew'] as const;

/** What a sampler can see without a laboratory, beyond the symptoms that any crop may show. */
const BY_CROP = {
  avocado: ['branchDieback', 'trunkCanker', 'leafDrop', 'smallFruit', 'leafScorch'],
  blackberry: [...CANE_BERRY, 'vascularBrowning'],
  raspberry: [...CANE_BERRY, 'crownRot'],
  strawberry: ['crownRot', 'leafReddening', 'fruitRot', 'greyMould', 'powderyMildew', 'rootGalls'],
  blueberry: ['branchDieback', 'leafReddening', 'leafScorch', 'rust', 'greyMould'],
  orange: ['gummosis', 'mottling', 'branchDieback', 'fruitDrop', 'smallFruit'],
  chillyPepper: ['crownRot', 'dampingOff', 'rootGalls', 'leafCurl', 'mottling', 'fruitRot'],
  cucumber: ['dampingOff', 'rootGalls', 'powderyMildew', 'downyMildew', 'mottling', 'gummosis'],
  tomato: ['vascularBrowning', 'rootGalls', 'dampingOff', 'blight', 'leafCurl', 'fruitRot'],
  potato: ['blight', 'blackleg', 'tuberScab', 'blackScurf', 'tuberRot', 'purpleTop'],
  asparagus: ['crownRot', 'rust', 'thinSpears', 'spearRot', 'vascularBrowning'],
} as const;

type Crop = keyof typeof BY_CROP;
export type Symptom = (typeof GENERAL)[number] | (typeof BY_CROP)[Crop][number];

export function symptomsOf(crop: string): Symptom[] {
  return [...GENERAL, ...(Object.hasOwn(BY_CROP, crop) ? BY_CROP[crop as Crop] : [])];
}
