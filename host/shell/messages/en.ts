import { plural } from '../../../src/i18n/plural';

export default {
  unsent: plural('en', '{{count}} unsent item', '{{count}} unsent items'),
  refused: plural('en', '{{count}} refused', '{{count}} refused'),
  unsentStays: plural(
    'en',
    '{{count}} unsent item stays on this device, and is sent when you log in here again.',
    '{{count}} unsent items stay on this device, and are sent when you log in here again.',
  ),
  signOutTitle: 'Log out now?',
  signOutAnyway: 'Log out anyway',
  signOutOffline: 'You cannot log in again, or work in the field, until you have a connection.',
  weakSignal: 'Weak signal: working from this device',
  portal: 'This network needs its sign-in page opened first',
  serverDown: 'The server is not answering: working from this device',
  offline: 'No internet connection',
  expiredTitle: 'Session expired',
  expiredText: 'Please log in again.',
  signOut: 'Log out',
} as const;
