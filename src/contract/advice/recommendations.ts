import { advice } from '../results/advice';
import { baseRevision, day, defineCall, flag, id, optional, shape, text } from '../toolkit';
import { subjectFields } from './follow-up';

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

export const closeRequest = defineCall({
  ...writing,
  path: 'advice/close-request',
  summary: 'Closes a request that is no longer wanted, or was answered in another way',
  access: 'closeRequests',
  request: shape({ _id: id }),
  response: shape({ success: flag }),
});
