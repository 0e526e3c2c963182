import { SAMPLE_STATUSES } from '../domain/sample-status';
import { ANALYSIS_FOLIO_MAX_LENGTH } from '../domain/samples';
import { accepting, choice, defineCall, id, list, optional, page, shape, text } from './kit';
import { sample } from './sample';

export const folio = text(ANALYSIS_FOLIO_MAX_LENGTH);

const OLD_NAMES: Partial<Record<string, string>> = { ANALYZING: 'MEASURING', ANALYZED: 'MEASURED' };
const statusFilter = accepting(choice(['ALL', ...SAMPLE_STATUSES]), (value) =>
  typeof value === 'string' && Object.hasOwn(OLD_NAMES, value) ? OLD_NAMES[value] : value,
);

export const listSamples = defineCall({
  method: 'POST',
  path: 'samples/get-samples-by-status',
  summary: 'The samples of an area or a client, newest first, from page 0',
  access: 'signedIn',
  effect: 'read',
  topics: ['samples'],
  request: shape({
    areaId: optional(id),
    client: optional(id),
    status: optional(statusFilter),
    folio: optional(folio),
    page,
  }),
  response: shape({ samples: list(sample) }),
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
