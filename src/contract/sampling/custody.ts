import { ROLES } from '../../domain/roles';
import { SAMPLE_STATUSES } from '../../domain/sample-status';
import {
  anyText,
  choice,
  defineCall,
  id,
  instant,
  list,
  nullable,
  shape,
  type TypeOf,
} from '../toolkit';

const custodyEvent = shape({
  at: instant,
  /** `status` for a transition. Any other word names a change that left the status as it was. */
  action: anyText,
  status: nullable(choice(SAMPLE_STATUSES)),
  reason: anyText,
  actor: nullable(shape({ name: anyText, role: choice(ROLES) })),
});
export type CustodyEvent = TypeOf<typeof custodyEvent>;

export const getCustody = defineCall({
  method: 'GET',
  path: 'samples/custody/{sampleId}',
  summary: "A sample's chain of custody, oldest first: who did what, and when",
  access: 'signedIn',
  effect: 'read',
  topics: ['samples', 'results'],
  request: shape({ sampleId: id }),
  response: shape({ events: list(custodyEvent) }),
});
