export const LAND_USES = ['cropLand', 'sterile'] as const;
export type LandUse = (typeof LAND_USES)[number];
