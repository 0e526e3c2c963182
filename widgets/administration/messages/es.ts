import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  installation: 'Esta instalación',
  version: 'Versión',
  database: 'Base de datos',
  'database.embedded': 'Integrada',
  'database.postgres': 'Servidor PostgreSQL',
  mail: 'Correo',
  'mail.smtp': 'Se envía por SMTP',
  'mail.log': 'Se imprime en el registro del servidor',
  waitingMail: 'Mensajes en espera',
  holds: 'Lo que contiene',
  'count.distributors': 'Distribuidores',
  'count.laboratories': 'Laboratorios',
  'count.organizations': 'Clientes y prospectos',
  'count.users': 'Usuarios',
  'count.areas': 'Áreas',
  'count.samples': 'Muestras',
} satisfies Translation<typeof en>;
