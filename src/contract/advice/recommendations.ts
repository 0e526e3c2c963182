import { REQUEST_KINDS } from '../../domain/attention';
import { PROTOCOL_STATUSES } from '../../domain/protocol-status';
import { advice } from '../results/advice';
import {
  anyText,
  baseRevision,
  choice,
  day,
  defineCall,
  flag,
  id,
  instant,
  list,
  nullable,
  optional,
  shape,
  text,
  type ReplyOf,
} from '../toolkit';

/** A sample's result, or else an area's. */
const subjectFields = { sampleId: optional(id), areaId: optional(id) };

const writing = { method: 'POST', effect: 'write', topics: ['results'] } as const;

export const writeAdvice = defineCall({
  ...writing,
  path: 'advice/write',
  summary:
    "Signs a recommendation on a sample's result, or on an area's imported history of one `date`",
  access: 'writeAdvice',
  request: shape({
    ...subjectFields,
    _id: optional(id),
    date: optional(day),
    /** The measurement's revision that the author read. If it has been corrected, the call is refused. */
    revision: baseRevision,
    /** Earlier advice on the same result, which this withdraws. */
    replaces: optional(id),
    text: text(5000),
  }),
  response: shape({ advice }),
});

export const withdrawAdvice = defineCall({
  ...writing,
  path: 'advice/withdraw',
  summary: 'Takes advice back. Its author or a manager may',
  access: 'writeAdvice',
  request: shape({ _id: id }),
  response: shape({ success: flag }),
});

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
  ...writing,
  path: 'advice/ask',
  summary: "Asks the farm's advisors for advice or for a new sample",
  access: 'askAdvisor',
  request: shape({ ...subjectFields, kind: choice(REQUEST_KINDS) }),
  response: shape({ request }),
});

export const closeRequest = defineCall({
  ...writing,
  path: 'advice/close-request',
  summary: 'Closes a request that is no longer wanted, or was answered in another way',
  access: 'closeRequests',
  request: shape({ _id: id }),
  response: shape({ success: flag }),
});
