import { SAMPLE_STATUSES } from '../../domain/sample-status';
import { ANALYSIS_TYPES, MAX_SHIPMENT_SAMPLES } from '../../domain/samples';
import {
  accepting,
  choice,
  defineCall,
  id,
  list,
  optional,
  page,
  search,
  shape,
  text,
} from '../toolkit';
import { folio, sample } from './sample';

const OLD_NAMES: Partial<Record<string, string>> = { ANALYZING: 'MEASURING', ANALYZED: 'MEASURED' };
const statusFilter = accepting(choice(['ALL', ...SAMPLE_STATUSES]), (value) =>
  typeof value === 'string' && Object.hasOwn(OLD_NAMES, value) ? OLD_NAMES[value] : value,
);

export const LONG_PAGE_SIZE = 500;

const sampleList = {
  method: 'GET',
  access: 'signedIn',
  effect: 'read',
  topics: ['samples'],
  response: shape({ samples: list(sample) }),
} as const;

export const listSamples = defineCall({
  ...sampleList,
  method: 'POST',
  path: 'samples/get-samples-by-status',
  summary: 'The samples of an area or a client, newest first, from page 0',
  request: shape({
    areaId: optional(id),
    client: optional(id),
    status: optional(statusFilter),
    folio: optional(folio),
    search,
    page,
  }),
});

export const listKitSamples = defineCall({
  ...sampleList,
  path: 'samples/get-all-samples-from-kit/{type}/{code}',
  summary: 'The samples of one analysis type under a kit code or an analysis folio',
  request: shape({ type: choice(ANALYSIS_TYPES), code: text(100) }),
});

export const listOwnSamples = defineCall({
  ...sampleList,
  path: 'samples/get-all-samples-from-user',
  summary:
    "The samples that the caller took, or its farm's or laboratory's; 500 a page from page 0",
  request: shape({ page }),
});

export const listAreaSamples = defineCall({
  ...sampleList,
  path: 'samples/get-samples-by-area/{id}',
  summary: "An area's samples, 500 a page from page 0",
  request: shape({ id, page }),
});

export const listAnalysedSamples = defineCall({
  ...sampleList,
  path: 'samples/get-samples-analized/{id}',
  summary: 'The samples of an area or a client that have results, 500 a page from page 0',
  request: shape({ id, page }),
});

export const listChosenSamples = defineCall({
  ...sampleList,
  method: 'POST',
  path: 'samples/get-samples-by-ids',
  summary:
    "Those of the given samples that the caller may see. A visit's id stands for all its bags",
  request: shape({ ids: list(id, { max: MAX_SHIPMENT_SAMPLES }) }),
});

export const getSample = defineCall({
  method: 'GET',
  path: 'samples/{id}',
  summary: 'One sample',
  access: 'signedIn',
  effect: 'read',
  topics: ['samples'],
  request: shape({ id }),
  response: shape({ sample }),
});
