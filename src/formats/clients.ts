import {
  IMPORT_LIMITS,
  withinLimit,
  type Layout,
  type LayoutChoice,
  type Problem,
} from '../domain/imports';
import { ADDRESS_PARTS, isEmail, type Address } from '../domain/people';
import { isPhone, isPostalCode } from '../domain/contact';
import { fullName } from '../domain/text';
import { rowReader, type RowReader } from './tables/cells';
import { whole, type Rules } from './tables/columns';
import { hasNoValue } from './tables/numbers';
import { findSheet, type Sheet } from './tables/sheet';
import type { Table } from './tables/table';
import type { ClientRole } from './client-roles';

export interface ListedClient {
  line: number;
  companyName: string;
  name: string;
  lastName: string;
  email: string;
  phone: string;
  taxId: string;
  address: Address;
}

export interface ClientList {
  /** The rows that have no problem. */
  clients: ListedClient[];
  layout: Layout<ClientRole>;
  problems: Problem[];
}

const COMPANY =
  '(company|business|organi[sz]ation|farm|client|customer|empresa|cliente|compania|rancho|fazenda|finca)';
const CONTACT = '(contact|contacto|contato)';
const OF = '( del?| de la| d[ao])?';

const RULES: Rules<ClientRole> = {
  companyName: {
    names: whole(
      'raz(on|ao) social|company( name)?|empresa',
      `${COMPANY}( name)?|nom(br)?e${OF} ${COMPANY}|nombre comercial|nome fantasia`,
      'grower|producer|productor|produtor',
    ),
  },
  name: {
    names: whole(
      `(${CONTACT} )?(first|given) name|primeiro nome`,
      `${CONTACT}( name| person)?|nom(br)?e${OF} ${CONTACT}|responsable|responsavel`,
      '(full )?name|nombres?( s| completo)?|nome( completo)?',
    ),
  },
  lastName: {
    names: whole(
      `(${CONTACT} )?(last|family) name|surname|apellidos?( s| paterno)?|sobrenome|apelido`,
    ),
  },
  email: { names: [/\b(e ?mail|correo|correio|mail)\b/] },
  phone: {
    names: [
      /\b(phone|telephone|tel|telefono|telefone|fone)\b/,
      /\b(mobile|cell|celular|movil|telemovel|whats ?app)\b/,
    ],
  },
  taxId: {
    names: [/\b(tax ?(id|number)|vat|r ?f ?c|cnpj|cpf|nif|cif|nit|ruc|rut|cuit|id fiscal)\b/],
  },
  street: {
    names: whole(
      'street|calle|rua|logradouro',
      '(street )?address( 1| line 1)?|direccion|domicilio|endereco|morada',
    ),
  },
  exteriorNumber: {
    names: whole(
      '((numero|num|no|n) )?ext(erior)?( number| no)?|(street|house) (number|no)',
      'numero',
    ),
  },
  interiorNumber: {
    names: whole('((numero|num|no|n) )?int(erior)?( number| no)?|complemento|suite'),
  },
  zipCode: { names: whole('(zip|postal|post) ?(code)?|codigo postal|c ?p|cep') },
  suburb: { names: whole('neighbou?rhood|suburb|colonia|bairro|barrio') },
  city: { names: whole('city|town|ciudad|cidade', 'municipio|municipality|localidad|poblacion') },
  state: {
    names: whole('state|province|estado|provincia|uf', 'region|departamento|entidad( federativa)?'),
  },
};

function clientOf(row: RowReader<ClientRole>): ListedClient {
  const given = (role: ClientRole, max?: number): string => {
    const text = row.code(role, max);
    return hasNoValue(text) && role !== 'state' ? '' : text;
  };
  const person = { name: given('name'), lastName: given('lastName') };
  // A grower with no company goes by their own name.
  const companyName = given('companyName') || fullName(person).slice(0, 200);
  if (!companyName) row.refuse('companyName', 'required');
  const email = given('email')
    .replace(/^mailto:/i, '')
    .toLowerCase();
  if (email && !isEmail(email)) row.refuse('email', 'not_an_email');
  const phone = given('phone');
  if (phone && !isPhone(phone)) row.refuse('phone', 'not_a_phone');
  const parts = ADDRESS_PARTS.map((part) => [part, given(part)]);
  const address = Object.fromEntries(parts) as Address;
  if (address.zipCode && !isPostalCode(address.zipCode)) row.refuse('zipCode', 'not_a_postal_code');
  return {
    ...person,
    line: row.line,
    companyName,
    email,
    phone,
    taxId: given('taxId', 40),
    address,
  };
}

const isNamed = (sheet: Sheet<ClientRole>): boolean =>
  Boolean(sheet.column('companyName') ?? sheet.column('name'));

export function readClients(tables: Table[], choice?: LayoutChoice): ClientList {
  const worth = (sheet: Sheet<ClientRole>): number =>
    isNamed(sheet) ? sheet.rows.length * Object.keys(sheet.layout.mapping).length : 0;
  const sheet = findSheet(tables, { rules: RULES, worth }, choice);
  const { layout, rows } = sheet;
  if (!isNamed(sheet))
    return {
      clients: [],
      layout,
      problems: [{ cause: 'no_name_column', line: layout.headerLine }],
    };
  withinLimit(rows.length, IMPORT_LIMITS.clients, 'too_many_rows');

  const problems: Problem[] = rows.length > 0 ? [...sheet.problems] : [{ cause: 'no_rows' }];
  const read = rows.map((row) => clientOf(rowReader(sheet, row, problems)));
  const faulty = new Set(problems.map(({ line }) => line));
  return { clients: read.filter(({ line }) => !faulty.has(line)), layout, problems };
}
