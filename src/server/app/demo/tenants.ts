import { assignClient } from '../../../contract/farms/clients';
import { createDistributor, createLaboratory } from '../../../contract/operations/companies';
import { handOverKits, importKits } from '../../../contract/sampling/kit-stock';
import { createPackage, createZone } from '../../../contract/operations/packages-and-zones';
import { inviteUser } from '../../../contract/accounts/users';
import { defaultPermissions } from '../../../domain/default-permissions';
import { demoEmail } from '../../../domain/demo';
import { EMPTY_ADDRESS } from '../../../domain/people';
import { fold } from '../../../domain/text';
import type { Database } from '../../platform/db/database';
import * as t from '../../platform/db/schema';
import { DEMO_ACCOUNTS, type DemoUser } from './accounts';
import { DEMO_FARMS } from './farms';
import { DEMO_TESTS } from './microbiology';
import type { Stage } from './stage';
import { VALLEY_FARMS } from './valley-farms';

const FOUNDED_DAYS_AGO = 900;

const LABORATORIES = { central: 'Laboratorio Suelo Vivo', northern: 'Laboratorio Los Altos' };
const DISTRIBUTORS = [
  { key: 'bajio', name: 'Bioinsumos del Bajío', laboratory: 'central' },
  { key: 'lerma', name: 'Agroservicios del Lerma', laboratory: 'central' },
  { key: 'altos', name: 'Campo Fértil de Los Altos', laboratory: 'northern' },
];

function personOf(key: DemoUser): { name: string; lastName: string; email: string; phone: string } {
  const lastName = DEMO_ACCOUNTS[key].name;
  return { name: 'Demo', lastName, email: demoEmail(key), phone: '477 555 0100' };
}

async function addCompanies({ act, idOf }: Stage): Promise<void> {
  for (const [key, name] of Object.entries(LABORATORIES)) {
    await act('admin', createLaboratory, { _id: idOf(key), name });
  }
  for (const { key, name, laboratory } of DISTRIBUTORS) {
    await act('admin', createDistributor, { _id: idOf(key), name, laboratoryId: idOf(laboratory) });
  }
}

/** Not through their call, which would give each contact an account that the demo does not list. */
async function addFarms(db: Database, { idOf }: Stage): Promise<void> {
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
    [...DEMO_FARMS, ...VALLEY_FARMS].map(({ key, name, distributor, town, zipCode }, index) => ({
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

async function addUsers({ act, idOf }: Stage): Promise<void> {
  for (const [key, account] of Object.entries(DEMO_ACCOUNTS)) {
    if (!('home' in account)) continue;
    await act('admin', inviteUser, {
      ...personOf(key as DemoUser),
      _id: idOf(key),
      role: account.role,
      companyId: idOf(account.home),
      memberships: key === 'sampler' ? [idOf('lerma')] : [],
    });
  }
  const served = {
    mezquites: ['seller', 'advisor'],
    alameda: ['seller'],
    romita: ['seller'],
    rincon: ['advisor'],
  };
  for (const [farm, sellers] of Object.entries(served)) {
    await act('manager', assignClient, { clientId: idOf(farm), sellerIds: sellers.map(idOf) });
  }
}

export function kitCodes(batch: number, count: number): string[] {
  return Array.from(
    { length: count },
    (_, index) => `2601${batch}${String(index + 1).padStart(6, '0')}`,
  );
}

async function addKits(db: Database, { act, idOf }: Stage): Promise<void> {
  const forFarm = kitCodes(1002, 20);
  const codes = [...kitCodes(1001, 420), ...forFarm];
  await act('lab', importKits, { codes, holder: idOf('bajio') });
  await act('general', handOverKits, { codes: forFarm, holder: idOf('mezquites') });
  await act('lab', importKits, { codes: kitCodes(1003, 40), holder: idOf('lerma') });
  // The other laboratory has no account that could make the call.
  const held = { distributorId: idOf('altos'), organizationId: idOf('noria') };
  await db
    .insert(t.kits)
    .values(kitCodes(1004, 20).map((code) => ({ ...held, code, laboratoryId: idOf('northern') })));
}

async function addOffer({ act, idOf }: Stage): Promise<void> {
  for (const name of ['North', 'Centre', 'South']) await act('general', createZone, { name });
  const laboratoryId = idOf('central');
  await act('general', createPackage, { laboratoryId, name: 'Soil health' });
  await act('general', createPackage, {
    laboratoryId,
    name: 'Berries',
    crops: ['strawberry', 'blackberry', 'raspberry', 'blueberry'],
  });
  await act('general', createPackage, {
    laboratoryId,
    name: 'Roots and soil',
    crops: ['chillyPepper', 'tomato', 'potato'],
    isPlantTissue: true,
    plantPart: 'Root',
  });
}

/** Sets up the companies, people and stock that the demo's season is then played by. */
export async function addTenants(db: Database, stage: Stage, passwordHash: string): Promise<void> {
  const { idOf } = stage;
  stage.travel(FOUNDED_DAYS_AGO);
  const access = { role: 'ADMIN' as const, permissions: defaultPermissions('ADMIN') };
  await db.insert(t.users).values({ ...personOf('admin'), ...access, id: idOf('admin') });
  await addCompanies(stage);
  await addFarms(db, stage);
  await addUsers(stage);
  // One hash for all, because following each invitation would take most of the first start.
  await db.update(t.users).set({ passwordHash });
  await addKits(db, stage);
  await addOffer(stage);
  for (const laboratoryId of Object.keys(LABORATORIES).map(idOf)) {
    await db.insert(t.labTests).values(DEMO_TESTS.map((test) => ({ ...test, laboratoryId })));
  }
}
