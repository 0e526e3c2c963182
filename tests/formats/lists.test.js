import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { inBatches } from '../../src/domain/batches';
import { writeCsv } from '../../src/formats/csv';
import { readAs } from '../../src/formats/readers';
import { recognise } from '../../src/formats/recognise';
import { workbook } from '../support/sheets';

const SEEDED = { seed: 7, numRuns: 40 };
const words = fc
  .stringMatching(/^[A-ZÁÑ][a-zãé]{4,8}([ ,;] ?[a-zç]{2,5})?$/)
  .map((text) => text.replace('  ', ' '));

const HEADERS = [
  ['Company', 'First name', 'Last name', 'E-mail', 'Phone', 'Tax ID', 'ZIP', 'City', 'State'],
  [
    'RAZÓN SOCIAL',
    'NOMBRE',
    'APELLIDOS',
    'CORREO ELECTRÓNICO',
    'TELÉFONO',
    'R.F.C.',
    'C.P.',
    'MUNICIPIO',
    'ESTADO',
  ],
  ['razão social', 'contato', 'sobrenome', 'email', 'celular', 'cnpj', 'cep', 'cidade', 'uf'],
];

test('a client list gives the same in each language, as CSV or as a workbook', async () => {
  const companies = fc.array(fc.tuple(words, words, words), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(
      companies,
      fc.constantFrom(...HEADERS),
      fc.boolean(),
      async (listed, header, isBook) => {
        const rows = [
          ['Clients 2026'],
          [],
          header,
          ...listed.map(([company, name, city]) => [
            company,
            name,
            'Ruiz',
            'A@Farm.example',
            '+52 477 555 0101',
            'X1',
            '01000',
            city,
            'GO',
          ]),
        ];
        const file = isBook ? await workbook({ List: rows }) : Buffer.from(writeCsv(rows));
        expect(await recognise(file)).toBe('clients');
        const fixed = {
          lastName: 'Ruiz',
          email: 'a@farm.example',
          phone: '+52 477 555 0101',
          taxId: 'X1',
        };
        expect((await readAs('clients', file)).clients).toMatchObject(
          listed.map(([companyName, name, city]) => ({
            ...fixed,
            companyName,
            name,
            address: { city, state: 'GO', zipCode: '01000' },
          })),
        );
      },
    ),
    SEEDED,
  );
});

test('a client with a bad cell is left out and named, and a grower needs no company', async () => {
  const file =
    'Empresa;Nombre;Correo;Teléfono\nA;;a@;\nB;;;5,24776E+11\n;;c@farm.example;\n;Demo Grower;;';
  const { clients, problems } = await readAs('clients', Buffer.from(file));
  expect(problems.map(({ line, cause }) => `${line} ${cause}`)).toEqual([
    '2 not_an_email',
    '3 scientific',
    '4 required',
  ]);
  expect(clients.map(({ companyName }) => companyName)).toEqual(['Demo Grower']);
});

test('SEPOMEX and GeoNames tables give the same places, plain, zipped or as a workbook', async () => {
  const places = fc.uniqueArray(fc.tuple(fc.integer({ min: 1000, max: 1003 }), words), {
    minLength: 1,
    maxLength: 8,
    selector: String,
  });
  await fc.assert(
    fc.asyncProperty(places, async (listed) => {
      const header = ['d_codigo', 'd_asenta', 'd_tipo_asenta', 'D_mnpio', 'd_estado'];
      const sepomex = listed.map(([code, name]) => [code, name, 'Colonia', 'León', 'México']);
      const text = [
        'El Catálogo Nacional, es elaborado por Correos.',
        header.join('|'),
        ...sepomex.map((cells) => `0${cells.join('|')}`),
      ].join('\r\n');
      const geoNames = listed
        .map(([code, name]) => `MX\t0${code}\t${name}\tMéxico\t15\tLeón\t1\t\t\t19.3\t-99.1\t4`)
        .join('\n');
      const files = [
        Buffer.from(text, 'latin1'),
        await workbook({
          Nota: [['El Catálogo']],
          A: [header, sepomex[0]],
          B: [header, ...sepomex],
        }),
        zipSync({
          'readme.txt': Buffer.from('Readme, for "postal" files\n\tcountry code'),
          'MX.txt': Buffer.from(geoNames),
        }),
      ];
      for (const file of files) {
        expect(await recognise(file)).toBe('postal');
        const { codes, problems } = await readAs('postal', file);
        const flat = codes.flatMap(({ country, code, places }) =>
          places.map((place) => [country, code, ...Object.values(place)].join()),
        );
        expect([flat.sort(), problems]).toEqual([
          listed.map(([code, name]) => `MX,0${code},${name},León,México`).sort(),
          [],
        ]);
      }
    }),
    { ...SEEDED, numRuns: 15 },
  );
});

test('a bad first row of a GeoNames file is told of, not taken for a title', async () => {
  const rest = '\t01000\tCentro\tMéxico\t15\tLeón\t1\t\t\t19.3\t-99.1\t4\n';
  const { problems } = await readAs('postal', Buffer.from(`Places\nMEX${rest}MX${rest}`));
  expect(problems).toEqual([{ line: 2, value: 'MEX', cause: 'not_a_country' }]);
});

test('too many rows are refused', async () => {
  await expect(readAs('postal', Buffer.from('a|b\n'.repeat(250_001)))).rejects.toThrow(
    'too_many_rows',
  );
});

test('batches keep the order, and fit in a request', () => {
  const items = [...Array(5).fill('a'), ...Array(3).fill('é'.repeat(200_000))];
  const batches = [...inBatches(items, 4)];
  expect([batches.flat(), batches.map(({ length }) => length)]).toEqual([items, [4, 3, 1]]);
});

test('a client with a phone or a postal code that the server would refuse is named', async () => {
  const file = 'Company;Phone;Postal code\nA;abc;37680\nB;477 555 0101;?x\nC;477 555 0101;37680';
  const { clients, problems } = await readAs('clients', Buffer.from(file));
  expect(problems.map(({ cause }) => cause)).toEqual(['not_a_phone', 'not_a_postal_code']);
  expect(clients.map(({ companyName }) => companyName)).toEqual(['C']);
});
