export default {
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  mapFailed: 'The map could not be loaded.',
  'position.denied': 'Location is blocked. Allow it for this site in the browser’s settings.',
  'position.unavailable': 'Your position could not be found. Try again under open sky.',
  corner: 'Corner {{number}}',
  'outline.too_few_points': 'Tap at least 3 corners on the map.',
  'outline.no_area': 'These corners enclose no land.',
  'outline.crossed': 'The outline crosses itself at the red mark. Drag a corner, or undo.',
  'outline.out_of_range': 'The corner at the red mark is out of range.',
  'outline.valid': 'Tap to add corners, or drag one to move it.',
  undo: 'Undo',
} as const;
