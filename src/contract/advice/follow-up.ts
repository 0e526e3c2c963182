import { REQUEST_KINDS } from '../../domain/attention';
import { PROTOCOL_STATUSES } from '../../domain/protocol-status';
import {
  anyText,
  choice,
  defineCall,
  id,
  instant,
  list,
  nullable,
  optional,
  shape,
  type ReplyOf,
} from '../toolkit';

/** A sample's result, or else an area's. */
export const subjectFields = { sampleId: optional(id), areaId: optional(id) };

const request = shape({ _id: id, kind: choice(REQUEST_KINDS), at: instant });

export const getFollowUp = defineCall({
  method: 'POST',
  path: 'advice/follow-up',
  summary:
    "A result's advisor to call, its area's unfinished protocol, and what the grower has asked for",
  access: 'viewResults',
  effect: 'read',
  topics: ['results', 'proposals', 'samples'],
  request: shape(subjectFields),
  response: shape({
    advisor: nullable(shape({ name: anyText, phone: anyText })),
    treatment: nullable(shape({ _id: id, name: anyText, status: choice(PROTOCOL_STATUSES) })),
    requests: list(request),
  }),
});
export type FollowUp = ReplyOf<typeof getFollowUp>;

export const askAdvisor = defineCall({
  method: 'POST',
  path: 'advice/ask',
  summary: "Asks the farm's advisors for advice or for a new sample",
  access: 'askAdvisor',
  effect: 'write',
  topics: ['results'],
  request: shape({ ...subjectFields, kind: choice(REQUEST_KINDS) }),
  response: shape({ request }),
});
