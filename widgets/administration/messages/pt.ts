import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  installation: 'Esta instalação',
  version: 'Versão',
  database: 'Banco de dados',
  'database.embedded': 'Embutido',
  'database.postgres': 'Servidor PostgreSQL',
  mail: 'E-mail',
  'mail.smtp': 'Enviado por SMTP',
  'mail.log': 'Impresso no log do servidor',
  waitingMail: 'Mensagens na fila',
  holds: 'O que ela contém',
  'count.distributors': 'Distribuidores',
  'count.laboratories': 'Laboratórios',
  'count.organizations': 'Clientes e prospectos',
  'count.users': 'Usuários',
  'count.areas': 'Áreas',
  'count.samples': 'Amostras',
} satisfies Translation<typeof en>;
