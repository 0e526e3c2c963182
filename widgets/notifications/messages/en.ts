import { plural } from '../../../src/i18n/plural';

export default {
  new: 'New',
  unread: plural('en', '{{count}} unread', '{{count}} unread'),
  readAll: 'Mark all as read',
  none: 'No notifications yet',
  noneText:
    'You will be told here of results, rejected samples and assigned areas, and when a treatment or a project awaits you.',
  byMail: 'Also tell me by email',
  turnOn: 'Turn on',
  turnOff: 'Turn off',
  'push.on': 'This device shows notifications.',
  'push.off': 'Get notifications on this device.',
  'push.failed': 'This browser’s notification service cannot be used. The list below still works.',
  'push.blocked': 'Notifications are blocked. Allow them for this site in the browser’s settings.',
  'push.unsupported':
    'This browser cannot show notifications. On an iPhone, add the app to the Home Screen first.',
  digest: 'Email me each Monday what needs attention',
} as const;
