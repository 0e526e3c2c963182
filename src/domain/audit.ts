/** The kinds of record that the audit trail can be narrowed to. */
export const AUDIT_SUBJECTS = [
  'user',
  'organization',
  'area',
  'log',
  'sample',
  'kit',
  'protocol',
  'project',
  'package',
  'zone',
  'embed key',
  'distributor',
  'laboratory',
] as const;
export type AuditSubject = (typeof AUDIT_SUBJECTS)[number];
