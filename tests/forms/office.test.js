import { describe, expect, test } from 'vitest';
import { createProject, inviteUser, updateClient } from '../../src/contract';
import * as user from '../../widgets/administration/users/values';
import * as company from '../../widgets/client-list/company-values';
import { doseValues, nextEntry, typedTotals } from '../../widgets/profit-detail/dose-values';
import { targetsOffered, termValues } from '../../widgets/profit-detail/terms-values';
import { designInput, designValues, zonesInUse } from '../../widgets/project-form/design-values';
import { faultyPaths, ID, sent } from '../support/forms';

test("a company's flat values are sent as its billing details and its address", () => {
  const typed = { companyName: 'Vines', taxId: 'VNA01', city: 'León', street: 'Main' };
  const given = company.inputOf({ ...company.valuesOf(), ...typed });
  expect(sent(updateClient, { ...given, _id: ID })).toMatchObject({
    billingInformation: { companyName: 'Vines', taxId: 'VNA01' },
    address: { city: 'León', street: 'Main' },
  });
});

describe('a user', () => {
  const seller = {
    ...user.valuesOf(undefined, 'es'),
    name: 'Ana',
    email: 'Ana@Demo.example',
    role: 'SELLER',
    company: { _id: ID, name: 'Distributor' },
  };

  test('is sent with the id of their company', () => {
    const input = sent(inviteUser, user.inputOf(seller));
    expect(input).toMatchObject({ email: 'ana@demo.example', companyId: ID, language: 'es' });
  });

  test('keeps their company for a new role only if it is of the same kind', () => {
    const companyAs = (role) => ({ ...seller, ...user.changesForRole(seller, role) }).company;
    expect([companyAs('ADVISOR'), companyAs('LAB_TECH')]).toEqual([seller.company, null]);
  });
});

describe('a protocol', () => {
  test("a version's doses become rows with their month and week", () => {
    const products = [[[]], [[], [{ strain: { _id: ID }, dose: 2.5 }]]];
    expect(doseValues({ price: null, currency: 'MXN', products })).toEqual({
      price: '',
      currency: 'MXN',
      doses: [{ month: '2', week: '2', productId: ID, dose: '2.5' }],
    });
  });

  test('the next row is a week later, but never past the last month', () => {
    const last = { month: '1', week: '4', productId: ID, dose: '2' };
    expect(nextEntry(last, 2)).toEqual({ ...last, month: '2', week: '1' });
    expect(nextEntry(last, 1)).toEqual(last);
  });

  test('the total follows the typed price, and is empty until that is a number', () => {
    const totalAt = (price) =>
      typedTotals({ price, currency: 'MXN', doses: [] }, [], 2.5).totalPrice;
    expect([totalAt('10,50'), totalAt('ten')]).toEqual([26.25, null]);
  });

  test("an area's crop narrows the targets as a chosen crop does", () => {
    const maize = { ...termValues(), crops: ['maize'] };
    const withAvocado = targetsOffered({ ...maize, farmUnits: [{ crop: 'avocado' }] });
    expect(withAvocado).toEqual(targetsOffered({ ...maize, crops: ['maize', 'avocado'] }));
    expect(withAvocado).not.toEqual(targetsOffered(maize));
  });
});

describe('a project', () => {
  const zone = { _id: ID, name: 'North', ha: 2 };
  const design = {
    ...designValues(),
    name: 'Trial',
    projectType: 'PRODUCT_SETUP',
    variant: 'CONTRAST',
    crop: 'maize',
    mainName: 'Treated',
    mainZones: [zone],
  };

  test('a contrast needs a named control with zones of its own', () => {
    expect(faultyPaths(createProject, { ...designInput(design), client: ID })).toEqual([
      'secondaryContrast.name',
      'secondaryContrast.cropZones',
    ]);
  });

  test("a control's zones count only while the variant has one", () => {
    const both = { ...design, secondaryZones: [zone] };
    expect([zonesInUse(both), zonesInUse({ ...both, variant: '' })]).toEqual([
      [zone, zone],
      [zone],
    ]);
  });
});
