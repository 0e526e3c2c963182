import { PLANT_PARTS } from '../../domain/samples';
import {
  anyText,
  choice,
  defineCall,
  flag,
  id,
  list,
  nullable,
  optional,
  page,
  search,
  shape,
  type TypeOf,
} from '../toolkit';

export const KIT_PAGE_SIZE = 50;

export const listKitCodes = defineCall({
  method: 'POST',
  path: 'containers/codes',
  summary: 'Unused kits that the caller may use, for `client` if given; 50 a page from page 0',
  access: 'fieldWork',
  effect: 'read',
  topics: ['kits'],
  request: shape({ search, page, client: optional(id) }),
  response: shape({ containers: list(shape({ _id: id, code: anyText })) }),
});

export const analysisPackage = shape({
  _id: id,
  name: anyText,
  laboratoryName: anyText,
  /** Empty when the package suits any crop. */
  crop: list(anyText),
  isPlantTissue: flag,
  value: shape({ vegetalSampleType: nullable(choice(PLANT_PARTS)) }),
});
export type AnalysisPackage = TypeOf<typeof analysisPackage>;

const packageList = {
  method: 'GET',
  access: 'fieldWork',
  effect: 'read',
  topics: ['catalogue'],
  request: shape({ client: optional(id) }),
  response: shape({ packages: list(analysisPackage) }),
} as const;

export const listDistributorPackages = defineCall({
  ...packageList,
  path: 'package/get-by-distributor',
  summary: "The distributor's analysis packages, with those made for `client` if given",
});

export const listClientPackages = defineCall({
  ...packageList,
  path: 'package/get-by-client',
  summary: "The packages offered to `client`, or to the caller's own organisation",
});
