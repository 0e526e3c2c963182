import { plural } from '../../../src/i18n/plural';

export default {
  pointsHint: 'Add a point where you stand, tap the map, or add photos that carry their place.',
  pointHere: 'Point here',
  addPhotos: 'Add photos',
  takePhotoOf: 'Take a photo of point {{number}}',
  placePoint: 'Place point {{number}} on the map',
  deletePoint: 'Delete point {{number}}',
  placing: 'Tap the map where point {{number}} was taken.',
  noPlace: 'No location',
  outside: 'Outside the area',
  tooManyPoints: 'A sample can have at most {{max}} points.',
  unplacedTitle: plural(
    'en',
    '{{count}} point has no location',
    '{{count}} points have no location',
  ),
  unplacedText: 'Points without a location are left out of the sample, with their photos.',
  placeThem: 'Place them',
  leaveOut: 'Finish without them',

  details: 'Sample',

  kit: 'Kit',
  kitHint: 'The 14 digits on the label.',
  kitMatches: 'Your unused kits',
  scan: 'Scan QR',
  finish: 'Finish sampling',
  uploading: 'Sending photo {{current}} of {{total}}',
  finished: 'Sample successfully registered',
  goToManagement: 'Enter agronomic management',

  photoHere: 'Photo here',
  capture: 'Take the photo',
  cameraApp: 'Use the phone’s camera app',
  editPoint: 'Describe point {{number}}',
  centrePoint: 'Centre the map on point {{number}}',
  centreArea: 'Centre the map on the area',
  latitude: 'Latitude',
  longitude: 'Longitude',
  outsideCount: plural(
    'en',
    '{{count}} point is outside the area. Move it if that is a mistake.',
    '{{count}} points are outside the area. Move them if that is a mistake.',
  ),
  unplacedCount: plural(
    'en',
    '{{count}} photo does not say where it was taken. Place it on the map, or type its coordinates.',
    '{{count}} photos do not say where they were taken. Place them on the map, or type their coordinates.',
  ),
  deleteAll: 'Delete all points',
  deleteAllText: 'Their photos and notes are deleted with them.',
  discard: 'Discard draft',
  discardText: 'The points, photos and details of this sample are deleted from this device.',
  discarded: 'The draft was discarded.',
  plannedRound: 'This sample is the round planned for {{date}}.',
  noKitMatches: 'None of your unused kits has these digits.',
  enterKit: 'Enter a valid kit code: it has 14 digits.',
  workKept: 'Everything else is kept. Scan or type another kit’s code.',

  withoutArea: 'A sample with no area',
  withoutAreaText: 'For compost, products, nursery plants, and soil that is not on the map.',
  sampleName: 'Name of the sample',
  withCrop: 'It has a crop',
  register: 'Register',
  noAdvisorText:
    'For bags that the grower filled without a kit. Each gets a code when you register it.',
  nameOf: 'Name of sample {{number}}',
  addSample: 'Add a sample',
  removeSample: 'Remove sample {{number}}',
  atLeastOne: 'Add at least one sample.',
  writeCodes: 'Write each code on its bag',
  writeCodesText:
    'The laboratory receives a bag by its code. The codes are also in the list of samples.',
  seeSamples: 'See samples',
  walkPlan: plural('en', 'Walk the {{count}} planned point', 'Walk the {{count}} planned points'),
  walkField: 'Walk with live position',
  poorFix:
    'A point recorded now may be far from where you stand, and is marked as poor. The position usually improves after a moment under open sky. You can also place the point on the map.',
  kitUnknown:
    'This code was not among your unused kits when this device last checked. Compare it with the label. If it is refused later, you can change it then.',
  noPackages:
    'The packages are not on this device. Finish the sample, and choose its package once it has been sent.',
  codesNeedSignal:
    'The codes for the bags come from the server, so registering them needs a connection. What you type is kept.',
  poorFixTitle: 'The position is only good to {{distance}}',
  usePoorFix: 'Use it anyway',
  dropPoorFix: 'Do not use it',
  pointDeleted: 'Point {{number}} was deleted.',
  undo: 'Undo',
  noPointsTitle: 'This sample has no points',
  noPointsText:
    'Nobody will know where in the area it was taken, and points cannot be added once it is finished.',
  addPoints: 'Add points',
  continuing:
    'You are going on with the sample that a colleague began on {{date}}. The points that they recorded are still on their device, so record every core that is in your bag.',
  finishedByAnother:
    'Someone else has finished this sample meanwhile. Your work is kept: finish again to save it as a separate sample.',
} as const;
