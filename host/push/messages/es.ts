import { plural } from '../../../src/i18n/plural';
import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  title: 'Notificaciones',
  unread: plural('es', '{{count}} notificación sin leer', '{{count}} notificaciones sin leer'),
} satisfies Translation<typeof en>;
