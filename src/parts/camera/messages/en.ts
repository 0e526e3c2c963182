export default {
  'camera.denied':
    'Camera permission was denied. Allow it for this site in the browser’s settings.',
  'camera.missing': 'This device has no camera.',
  'camera.insecure': 'The camera works only on a secure (HTTPS) page.',
  'camera.busy': 'Another app is using the camera.',
  'camera.unsupported': 'This browser cannot use the camera.',
  view: 'Camera view',
  scanTitle: 'Scan the kit’s QR code',
  scanHint: 'Hold the label in view. You can also close this and type the code.',
  fromPhoto: 'Use a photo of the code',
  qrNotFound: 'QR not found in that photo.',
  qrInvalid: 'QR invalid: it is not a kit’s code.',
  scannerFailed: 'The scanner could not be loaded. Type the code instead.',
  photoToolsMissing:
    '{{name}} was not added, because part of the app has not loaded. Connect, and add it again.',
  unreadablePhoto: '{{name}} is not a photo that can be read.',
  preparing: 'Preparing photo {{current}} of {{total}}',
} as const;
