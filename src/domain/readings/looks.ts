/** The layers of a map that are not one test. */
export const AREA_LAYERS = ['threat', 'trend'] as const;

/** The classes into which a layer of results sorts areas, in the order of a legend. */
export const LOOKS = [
  // A threat.
  'high',
  'medium',
  'unrated',
  'low',
  // A threat's change.
  'up',
  'steady',
  'down',
  'single',
  // A soil test against its range.
  'above',
  'within',
  'below',
  // Amounts that have no level, in thirds, or a beneficial organism's levels.
  'most',
  'middle',
  'least',
  'other',
  'absent',
  'clear',
  'old',
  'none',
] as const;
export type Look = (typeof LOOKS)[number];
