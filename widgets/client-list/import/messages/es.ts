import { plural } from '../../../../src/i18n/plural';
import type { Translation } from '../../../../src/i18n/catalogue';
import type en from './en';

export default {
  title: 'Importar clientes',
  formats:
    'Elige o arrastra un archivo XLSX o CSV con una fila por empresa. Solo el nombre es obligatorio.',
  found: plural('es', '{{count}} empresa', '{{count}} empresas'),
  leftOut: 'Estas filas se omitirán',
  kind: 'Agregarlas como',
  'kind.client': 'Clientes',
  'kind.prospect': 'Prospectos',
  invite: 'Enviar a cada contacto una invitación a la cuenta de su empresa',
  distributor: 'Distribuidor',
  'role.companyName': 'Empresa',
  'role.name': 'Nombre del contacto',
  'role.lastName': 'Apellido',
  'role.email': 'Correo',
  'role.phone': 'Teléfono',
  'role.taxId': 'RFC o ID fiscal',
  import: 'Importar',
  importCount: plural('es', 'Importar {{count}} empresa', 'Importar {{count}} empresas'),
  added: plural('es', '{{count}} empresa agregada.', '{{count}} empresas agregadas.'),
  invited: plural('es', '{{count}} contacto invitado.', '{{count}} contactos invitados.'),
  existing: plural(
    'es',
    '{{count}} ya existía y no se cambió.',
    '{{count}} ya existían y no se cambiaron.',
  ),
} satisfies Translation<typeof en>;
