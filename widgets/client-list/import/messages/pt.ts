import { plural } from '../../../../src/i18n/plural';
import type { Translation } from '../../../../src/i18n/catalogue';
import type en from './en';

export default {
  title: 'Importar clientes',
  formats:
    'Escolha ou arraste um arquivo XLSX ou CSV com uma linha por empresa. Só o nome é obrigatório.',
  found: plural('pt', '{{count}} empresa', '{{count}} empresas'),
  leftOut: 'Estas linhas ficarão de fora',
  kind: 'Adicioná-las como',
  'kind.client': 'Clientes',
  'kind.prospect': 'Prospectos',
  invite: 'Enviar a cada contato um convite para a conta da sua empresa',
  distributor: 'Distribuidor',
  'role.companyName': 'Empresa',
  'role.name': 'Nome do contato',
  'role.lastName': 'Sobrenome',
  'role.email': 'E-mail',
  'role.phone': 'Telefone',
  'role.taxId': 'CNPJ ou CPF',
  import: 'Importar',
  importCount: plural('pt', 'Importar {{count}} empresa', 'Importar {{count}} empresas'),
  added: plural('pt', '{{count}} empresa adicionada.', '{{count}} empresas adicionadas.'),
  invited: plural('pt', '{{count}} contato convidado.', '{{count}} contatos convidados.'),
  existing: plural(
    'pt',
    '{{count}} já existia e não foi alterada.',
    '{{count}} já existiam e não foram alteradas.',
  ),
} satisfies Translation<typeof en>;
