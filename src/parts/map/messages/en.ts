export default {
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  mapFailed: 'The map could not be loaded.',
  'position.denied': 'Location is blocked. Allow it for this site in the browser’s settings.',
  'position.unavailable': 'Your position could not be found. Try again under open sky.',
  googleFailed: 'Google Maps is not available, so the standard map is shown.',
} as const;
