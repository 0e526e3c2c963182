import { PLANT_PARTS } from '../../domain/samples';
import { company } from '../accounts/company';
import { testFields } from '../results/reading';
import {
  anyText,
  baseOf,
  choice,
  defineCall,
  flag,
  id,
  list,
  name,
  nullable,
  optional,
  shape,
  text,
  type TypeOf,
} from '../toolkit';

const reading = {
  method: 'GET',
  access: 'manageDistributor',
  effect: 'read',
  topics: ['administration'],
  request: shape({}),
} as const;
const writing = {
  method: 'POST',
  access: 'manageDistributor',
  effect: 'write',
  topics: ['administration', 'catalogue', 'clients'],
} as const;

/** `distributorId` is the caller's own, unless the caller is an administrator. */
const adding = { _id: optional(id), distributorId: optional(id) };

const managedPackage = shape({
  _id: id,
  name: anyText,
  distributor: company,
  laboratory: company,
  client: nullable(company),
  crops: list(anyText),
  isPlantTissue: flag,
  plantPart: nullable(choice(PLANT_PARTS)),
  testIds: list(id),
  archived: flag,
});
export type ManagedPackage = TypeOf<typeof managedPackage>;

const packageFields = {
  name,
  laboratoryId: id,
  /** Offers it to this client alone. */
  clientId: optional(id),
  /** Keys of the crop catalogue. None means any crop. */
  crops: optional(list(text(100), { max: 300 })),
  isPlantTissue: optional(flag),
  plantPart: optional(choice(PLANT_PARTS)),
  /** The laboratory's tests that it orders. None means all. Left out of an edit, they stay. */
  testIds: optional(list(id, { max: 300 })),
};

export const listAllPackages = defineCall({
  ...reading,
  path: 'admin/packages',
  summary: "The distributor's packages, archived ones included",
  response: shape({ packages: list(managedPackage) }),
});

export const listOrderableTests = defineCall({
  ...reading,
  path: 'admin/laboratory-tests',
  summary: 'The tests that a package can order from a laboratory, without its ranges',
  topics: ['catalogue'],
  request: shape({ laboratoryId: id }),
  response: shape({ tests: list(shape({ _id: id, ...testFields })) }),
});

export const createPackage = defineCall({
  ...writing,
  path: 'admin/add-package',
  summary: 'Adds an analysis package',
  request: shape({ ...packageFields, ...adding }),
  response: shape({ package: managedPackage }),
});

export const updatePackage = defineCall({
  ...writing,
  path: 'admin/update-package',
  summary: 'Changes or archives a package. Samples already finished keep their laboratory',
  request: shape({
    ...packageFields,
    _id: id,
    archived: optional(flag),
    base: baseOf(managedPackage, [
      'name',
      'laboratory',
      'client',
      'crops',
      'isPlantTissue',
      'plantPart',
      'testIds',
      'archived',
    ]),
  }),
  response: shape({ package: managedPackage }),
});

const zone = shape({ _id: id, name: anyText, distributor: company });
export type ManagedZone = TypeOf<typeof zone>;

export const listAllZones = defineCall({
  ...reading,
  path: 'admin/zones',
  summary: "The distributor's sales zones",
  response: shape({ zones: list(zone) }),
});

export const createZone = defineCall({
  ...writing,
  path: 'admin/add-zone',
  summary: 'Adds a sales zone',
  request: shape({ name, ...adding }),
  response: shape({ zone }),
});

export const renameZone = defineCall({
  ...writing,
  path: 'admin/update-zone',
  summary: 'Renames a zone',
  request: shape({ name, _id: id, base: baseOf(zone, ['name']) }),
  response: shape({ zone }),
});

export const deleteZone = defineCall({
  ...writing,
  path: 'admin/delete-zone',
  summary: 'Deletes a zone that has no clients',
  request: shape({ _id: id }),
  response: shape({ success: flag }),
});
