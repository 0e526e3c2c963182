import { plural } from '../../../src/i18n/plural';

export default {
  title: 'Notifications',
  unread: plural('en', '{{count}} unread notification', '{{count}} unread notifications'),
} as const;
