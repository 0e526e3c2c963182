import { demoEmail } from '../../domain/demo';
import { newId } from '../../domain/ids';
import { EMPTY_ADDRESS } from '../../domain/people';
import { defaultPermissions, sideOf } from '../../domain/roles';
import { fold } from '../../domain/text';
import type { Database } from '../db/database';
import * as t from '../db/schema';
import { DEMO_ACCOUNTS } from './accounts';
import { DEMO_FARMS } from './farms';
import { DEMO_ORGANISMS } from './microbiology';

/** The id of a demo account, farm, distributor or laboratory, by its key. */
export type IdOf = (key: string) => string;

function idRegistry(): IdOf {
  const ids = new Map<string, string>();
  return (key) => ids.get(key) ?? ids.set(key, newId()).get(key) ?? '';
}

async function addCompanies(db: Database, idOf: IdOf): Promise<void> {
  await db.insert(t.laboratories).values([
    { id: idOf('central'), name: 'Laboratorio Suelo Vivo' },
    { id: idOf('northern'), name: 'Laboratorio Los Altos' },
  ]);
  await db.insert(t.distributors).values([
    { id: idOf('bajio'), name: 'Bioinsumos del Bajío', defaultLaboratoryId: idOf('central') },
    { id: idOf('lerma'), name: 'Agroservicios del Lerma', defaultLaboratoryId: idOf('central') },
    { id: idOf('altos'), name: 'Campo Fértil de Los Altos', defaultLaboratoryId: idOf('northern') },
  ]);
  await db
    .insert(t.zones)
    .values(['North', 'Centre', 'South'].map((name) => ({ name, distributorId: idOf('bajio') })));
  await db.insert(t.postalPlaces).values(
    ['Colonia Demo Norte', 'Colonia Demo Sur'].map((name) => ({
      name,
      country: 'MX',
      code: '37680',
      province: 'León',
      state: 'Guanajuato',
    })),
  );
  await db.insert(t.organizations).values(
    DEMO_FARMS.map(({ key, name, distributor, town, zipCode }, index) => ({
      id: idOf(key),
      distributorId: idOf(distributor),
      kind: 'client' as const,
      name,
      search: fold(`${name} ${town}`),
      contactName: 'Demo Contact',
      email: demoEmail(`office.${key}`),
      phone: `477 555 01${10 + index}`,
      address: {
        ...EMPTY_ADDRESS,
        zipCode,
        city: town,
        state: distributor === 'altos' ? 'Jalisco' : 'Guanajuato',
      },
    })),
  );
}

async function addUsers(db: Database, idOf: IdOf, passwordHash: string): Promise<void> {
  await db.insert(t.users).values(
    Object.entries(DEMO_ACCOUNTS).map(([key, account]) => ({
      id: idOf(key),
      email: demoEmail(key),
      passwordHash,
      name: 'Demo',
      lastName: account.name,
      phone: '477 555 0100',
      role: account.role,
      permissions: defaultPermissions(account.role),
      ...('home' in account && { [`${sideOf(account.role)}Id`]: idOf(account.home) }),
    })),
  );
  await db
    .insert(t.memberships)
    .values(
      ['bajio', 'lerma'].map((key) => ({ userId: idOf('sampler'), distributorId: idOf(key) })),
    );
  const served = { seller: ['mezquites', 'alameda', 'romita'], advisor: ['mezquites', 'rincon'] };
  await db
    .insert(t.assignments)
    .values(
      Object.entries(served).flatMap(([user, farms]) =>
        farms.map((farm) => ({ userId: idOf(user), organizationId: idOf(farm) })),
      ),
    );
}

async function addStock(db: Database, idOf: IdOf): Promise<void> {
  const batches = [
    { count: 420, laboratory: 'central', distributor: 'bajio' },
    { count: 20, laboratory: 'central', distributor: 'bajio', farm: 'mezquites' },
    { count: 40, laboratory: 'central', distributor: 'lerma' },
    { count: 20, laboratory: 'northern', distributor: 'altos', farm: 'noria' },
  ];
  await db.insert(t.kits).values(
    batches.flatMap(({ count, laboratory, distributor, farm }, batch) =>
      Array.from({ length: count }, (_, index) => ({
        code: `2601${1001 + batch}${String(index + 1).padStart(6, '0')}`,
        laboratoryId: idOf(laboratory),
        distributorId: idOf(distributor),
        organizationId: farm ? idOf(farm) : null,
      })),
    ),
  );
  const offer = { distributorId: idOf('bajio'), laboratoryId: idOf('central') };
  await db.insert(t.packages).values([
    { ...offer, name: 'Soil health' },
    { ...offer, name: 'Berries', crops: ['strawberry', 'blackberry', 'raspberry', 'blueberry'] },
    {
      ...offer,
      name: 'Roots and soil',
      crops: ['chillyPepper', 'tomato', 'potato'],
      isPlantTissue: true,
      plantPart: 'Root',
    },
  ]);
  await db
    .insert(t.organisms)
    .values(
      ['central', 'northern'].flatMap((key) =>
        DEMO_ORGANISMS.map((organism) => ({ ...organism, laboratoryId: idOf(key) })),
      ),
    );
}

/** Sets up the companies, people and stock that the demo's season is then played by. */
export async function addTenants(db: Database, passwordHash: string): Promise<IdOf> {
  const idOf = idRegistry();
  await addCompanies(db, idOf);
  await addUsers(db, idOf, passwordHash);
  await addStock(db, idOf);
  return idOf;
}
