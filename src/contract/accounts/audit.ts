import { AUDIT_SUBJECTS } from '../../domain/audit';
import { ROLES } from '../../domain/roles';
import {
  anyText,
  choice,
  day,
  defineCall,
  id,
  instant,
  list,
  nullable,
  optional,
  page,
  search,
  shape,
  type TypeOf,
} from '../toolkit';

const auditEvent = shape({
  _id: id,
  at: instant,
  actor: nullable(shape({ name: anyText, role: choice(ROLES) })),
  subject: anyText,
  subjectId: id,
  /** Empty when the record has been deleted and left no name. */
  subjectName: anyText,
  clientName: nullable(anyText),
  action: anyText,
  /** A status, or for a user a role. */
  from: nullable(anyText),
  to: nullable(anyText),
  reason: anyText,
});
export type AuditEvent = TypeOf<typeof auditEvent>;

export const listAuditEvents = defineCall({
  method: 'POST',
  path: 'admin/audit',
  summary: 'Who did what, newest first. `search` matches the person, the record and the reason',
  access: 'manageUsers',
  effect: 'read',
  topics: ['administration', 'clients', 'areas', 'samples', 'kits'],
  request: shape({
    search,
    page,
    subject: optional(choice(AUDIT_SUBJECTS)),
    /** Whole days, in the time zone of the `Time-Zone` header. */
    from: optional(day),
    to: optional(day),
  }),
  response: shape({ events: list(auditEvent) }),
});
