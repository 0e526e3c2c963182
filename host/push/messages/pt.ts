import { plural } from '../../../src/i18n/plural';
import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  title: 'Notificações',
  unread: plural('pt', '{{count}} notificação não lida', '{{count}} notificações não lidas'),
} satisfies Translation<typeof en>;
